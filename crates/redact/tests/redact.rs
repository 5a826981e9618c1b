use std::{borrow::Cow, time::Instant};

use learntrace_redact::{Kind, find, redact};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

/// Each line is `input ⇒ output`. A `¦` is removed first; it keeps secret scanners off this file.
const MASKED: &str = r#"
密钥sk-¦proj-Ab3dEf6hIj9kLm2nOp ⇒ 密钥[secret]
use sk-¦ant-api03-Ab3d_Ef6hIj9kLm2n, then ⇒ use [secret], then
sk-¦0123456789abcdef0123456789abcdef ⇒ [secret]
gh¦p_Ab3dEf6hIj9kLm2nOp AK¦IAABCDEFGH12345678 LT¦AI5tAb3dEf6hIj9k ⇒ [secret] [secret] [secret]
?key=AI¦zaSyAb3dEf6hIj9kLm2nOp5qRs8tUv ⇒ ?key=[secret]
ey¦JhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.Ab3d-Ef6h. ⇒ [secret].
Authorization: Bearer abcdefgh ⇒ Authorization: Bearer [secret]
DB_PASSWORD=hunter ⇒ DB_PASSWORD=[secret]
export OPENAI_API_KEY=plainwords && run ⇒ export OPENAI_API_KEY=[secret] && run
SERVICE_TOKEN=plainwords ⇒ SERVICE_TOKEN=[secret]
{"password": "two words", "n": 1} ⇒ {"password": "[secret]", "n": 1}
{\"apiKey\":\"abc\"} ⇒ {\"apiKey\":\"[secret]\"}
  password: changeme ⇒   password: [secret]
spring.datasource.password=root ⇒ spring.datasource.password=[secret]
password = p@ss!word ⇒ password = [secret]
app.config['SECRET_KEY'] = 'dev' ⇒ app.config['SECRET_KEY'] = '[secret]'
const API_KEY: &str = "abc"; ⇒ const API_KEY: &str = "[secret]";
#define WIFI_PASSWORD "abc" ⇒ #define WIFI_PASSWORD "[secret]"
user.setPassword("abc"); ⇒ user.setPassword("[secret]");
<password>abc</password> ⇒ <password>[secret]</password>
token = "a1b2c3d4e5" ⇒ token = "[secret]"
run --password hunter2 --token=a1b2c3d4 ⇒ run --password [secret] --token=[secret]
mysql -u root -phunter2 shop ⇒ mysql -u root -p[secret] shop
curl -s -u admin:hunter2 localhost ⇒ curl -s -u [secret] localhost
/login?password=abc&next=1 ⇒ /login?password=[secret]&next=1
数据库密码：hunter，请保密 ⇒ 数据库密码：[secret]，请保密
密码是123456。 ⇒ 密码是[secret]。
my password is hunter2. ⇒ my password is [secret].
postgres://app:p@ss@db.example.com/shop ⇒ postgres://[secret]@db.example.com/shop
redis://:hunter2@localhost ⇒ redis://[secret]@localhost
root:hunter2@tcp(localhost)/shop ⇒ [secret]@tcp(localhost)/shop
联系student.a+x@mail.example.edu.cn。 ⇒ 联系[email]。
打13812345678或+86 138 1234 5678 ⇒ 打[phone]或[phone]
call (415) 555-0132 or +44 20 7946 0958 ⇒ call [phone] or [phone]
号码11010519491231002X。 ⇒ 号码[id]。
学号：21370000 Student ID: A0123456X ⇒ 学号：[id] Student ID: [id]
File "/home/student/lab/app.py", line 3 ⇒ File "[home]/app.py", line 3
位于/Users/student/lab目录 ⇒ 位于[home]目录
在C:\Users\Student A\Desktop\作业 1\main.c:3 ⇒ 在[home]\main.c:3
"c:\\users\\学生\\21370000.docx" ⇒ "[home]"
file:///home/student.name ⇒ file://[home]
gcc -I/mnt/c/Users/student/include a.c ⇒ gcc -I[home] a.c
cd /home/student && ls src/a ⇒ cd [home] && ls src/a
file:///Users/student/a.py ⇒ file://[home]/a.py
-I/home/student/inc -L/home/student/lib ⇒ -I[home] -L[home]
C:\Users\student\OneDrive - School\a.c ⇒ [home]\a.c
projects/-Users-student-lab/a /tmp/pytest-of-student/x ⇒ projects/[home]/a /tmp/pytest-of-[home]/x
  POSTGRES_PASSWORD: my_secret_pw ⇒   POSTGRES_PASSWORD: [secret]
password: Li.ming # mine ⇒ password: [secret] # mine
spring.datasource.password=Li.ming ⇒ spring.datasource.password=[secret]
postgres://app:Xy3/k9+Qw@db:5432/x ⇒ postgres://[secret]@db:5432/x
jdbc:oracle:thin:app/hunter@db:1521:x ⇒ jdbc:oracle:thin:[secret]@db:1521:x
| 数据库密码 | abc123 | ⇒ | 数据库密码 | [secret] |
密码改成了abc123 学 号：2021012345 １３８１２３４５６７８ ⇒ 密码改成了[secret] 学 号：[id] [phone]
ENV DB_PASSWORD hunter ⇒ ENV DB_PASSWORD [secret]
os.getenv("DB_PASSWORD", "hunter") ⇒ os.getenv("DB_PASSWORD", "[secret]")
0123456789abcdef0123456789abcdef¦.Ab3dEf6hIj9kLm2n ⇒ [secret]
"#;

const UNTOUCHED: &str = r#"
3f786850e387550fdab836ed7e6dc881de23001b 13812345678abcdef0123456789abcdef0123456
evt-trace-0123456789abcdef evt-git-13812345678abcde 550e8400-e29b-41d4-a716-138123456789
rollout-2026-03-01T10-00-00-0199a213-81c0-7800-8aa1-bbab2a035a53.jsonl ses_4f2a9c1e8ffe
2026-03-01T10:00:00.250+08:00 1772359200000 1772359200 v1.13.0 0.13812345678
GET /api/users /health /users/42 /home /home/index https://example.com/home/news
src/home/page.ts ../home/page.ts @/home/page ~/.bashrc /usr/lib/libc.so
git@github.com:course/lab.git react@18.2.0 logo@2x.png y = w@self.x http://localhost:8080/a@b
task-management-system .sk-fading-circle disk-0123456789
token = next_token()
token = "IDENT"; token = tokens[i]; Token token = token2; max_token = 4096
password = request.form["password"]
self.password = password
login(password=password, token=token, api_key=key)
def login(password: str, secret: Optional[str] = None):
password: string;
password = input("Password: ") + input("Again: ")
if password == other: pass
:param password: the password to check
API_KEY=${API_KEY} DB_PASSWORD=$DB_PASSWORD SECRET= PASSWORD=<password>
api_key = os.environ["API_KEY"]
password: this.form.password,
password_length = 12; token_type = "bearer1234"; passed=12
postgres://{user}:{password}@localhost
"password": "请输入密码"
密码：至少八位
Authorization: Bearer ${token}
PWD=/tmp/build
if line == "-----BEGIN PRIVATE KEY-----": pass
--- PASS: TestAdd1234 (0.00s)
test_password: FAILED
密码是MD5加密的，密码：SHA256加密，密码：6-20位
| password | varchar(32) | 密码 | string |
  password: userPassword
  password: User.password
  password: hashed_password,
fields("password", "email")
"#;

fn masked_cases() -> impl Iterator<Item = (String, &'static str)> {
    let pairs = MASKED.lines().filter_map(|line| line.split_once(" ⇒ "));
    pairs.map(|(input, output)| (input.replace('¦', ""), output))
}

#[test]
fn masks_what_is_private() {
    let wrong: Vec<_> = masked_cases()
        .filter(|(input, output)| redact(input) != *output)
        .map(|(input, _)| redact(&input).into_owned())
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn leaves_ids_and_code_alone() {
    let wrong: Vec<_> =
        UNTOUCHED.lines().map(redact).filter(|text| matches!(text, Cow::Owned(_))).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_private_key_goes_whole_or_cut_off_and_its_lines_stay() {
    let start = concat!("a\n-----BEGIN RSA PRIVATE", " KEY-----\nMIIEowIBAAKCAQEA0123\n");
    let whole = format!("{start}Ab==\n-----END RSA PRIVATE KEY-----\nb");
    assert_eq!(redact(&whole), "a\n[secret]\n\n\n\nb");
    assert_eq!(redact(&whole.replace('\n', "\\n")), "a\\n[secret]\\nb");
    assert_eq!(redact(start), "a\n[secret]\n\n");
}

#[test]
fn a_value_on_the_next_line_is_found_whatever_ends_the_line() {
    for end in ["\n", "\r\n"] {
        for (label, value) in [("password: |", "  hunter"), ("密码：", "abc123")] {
            let masked = value.replace(value.trim(), "[secret]");
            assert_eq!(redact(&[label, value, "b"].join(end)), [label, &masked, "b"].join(end));
        }
        let list = ["密码：", "1. 至少八位", "password:", "  type: string"].join(end);
        assert_eq!(redact(&list), list);
    }
}

#[test]
fn findings_say_where_and_what() {
    let found = find("学号 21370000, a@example.com");
    let found: Vec<_> = found.into_iter().map(|finding| (finding.range, finding.kind)).collect();
    assert_eq!(found, [(7..15, Kind::StudentNumber), (17..30, Kind::Email)]);
}

/// Quadratic time would take 64 times as long for eight times the text.
#[test]
fn time_grows_with_the_length_alone() {
    let pieces = [
        "login(\"",
        "login(a,",
        "password=“",
        "密码：a1、",
        "user,password,",
        "user|password\n",
        "admin / ",
        "insert into a (pwd) values ('",
        "<table><tr><td>学号</td></tr>",
        "某乙2041773305",
        "A123",
        "key",
    ];
    for piece in pieces {
        let seconds = |count| {
            let text = piece.repeat(count) + "\n";
            let once = |_| {
                let start = Instant::now();
                find(&text);
                start.elapsed()
            };
            (0..3).map(once).min().unwrap().as_secs_f64()
        };
        let (short, long) = (seconds(500), seconds(4000));
        assert!(long < short * 32.0 + 0.05, "{piece:?}: {short} s, then {long} s");
    }
}

/// Pieces of the cases above, glued together at random.
fn splinters() -> impl Strategy<Value = String> {
    let text = masked_cases().map(|(input, _)| input + "\n").collect::<String>() + UNTOUCHED;
    let corpus = include_str!("corpus.txt").replace('↵', "\n").replace(['⟦', '⟧'], "");
    let text: Vec<char> = text.chars().chain(corpus.chars()).collect();
    prop::collection::vec((0..text.len(), 1..40usize), 1..8).prop_map(move |cuts| {
        cuts.into_iter().flat_map(|(start, length)| text[start..].iter().take(length)).collect()
    })
}

proptest! {
    #![proptest_config(Config { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn is_idempotent_and_keeps_lines(text in splinters()) {
        let once = redact(&text);
        prop_assert_eq!(find(&once), []);
        prop_assert_eq!(once.matches('\n').count(), text.matches('\n').count());
    }
}
