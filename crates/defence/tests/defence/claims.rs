//! A sentence from a résumé.

use super::*;

fn backed(parts: &[Support]) -> Vec<&str> {
    let backings = parts.iter().map(|it| match &it.backing {
        Some(
            Backing::Code { function: name, .. }
            | Backing::Log { path: name, .. }
            | Backing::Topic { path: name, .. },
        ) => name.as_str(),
        None => "none",
    });
    backings.collect()
}

#[test]
fn the_head_of_a_part_counts_for_more_than_its_setting() {
    let code = |name: &str| format!("def {name}(text):\n    return split(text)\n");
    let front = code("lex") + &code("compile_all");
    let student = Student::of(&[("cache.py", CACHE), ("front.py", &front), ("shop.py", SHOP)]);
    for claim in ["wrote the lexer for a compiler", "实现了编译器的词法分析"] {
        assert_eq!(backed(&student.matched(claim)), ["lex"], "{claim}");
    }
    assert_eq!(backed(&student.matched("实现了词法分析和缓存")), ["lex", "Cache.put"]);
}

#[test]
fn a_figure_is_asked_about_even_where_the_student_points_to_code() {
    let mut student = Student::of(&[("cache.py", CACHE), ("shop.py", SHOP)]);
    let mut parts = student.matched("缓存速度提升三倍");
    assert_eq!(backed(&parts), ["none"]);
    parts[0].backing = student.matched("缓存").remove(0).backing;
    let asked = question(&student.claim(parts));
    assert!(asked.contains("how did you measure it") && asked.contains("Cache.put"));
}

#[test]
fn with_no_log_a_test_backs_a_claim_about_tests_and_no_other() {
    let mut student = Student::of(&[("shop.py", SHOP), ("tests/test_shop.py", SHOP_TEST)]);
    let parts = student.matched("wrote unit tests, tracked the last item");
    assert_eq!(backed(&parts), ["test_last_item", "none"]);
    assert!(question(&student.claim(parts)).contains("what mistake would make it fail"));
}

#[test]
fn the_report_names_each_part_that_nothing_backs() {
    let mut student = Student::of(&[("cache.py", CACHE), ("shop.py", SHOP)]);
    student.claim(student.matched("Built a caching layer and deployed to Kubernetes"));
    while !student.make(Move::Next).row.is_finished {}
    let Awaiting::Nothing(summary) = student.make(Move::Look).awaiting else {
        panic!("not finished")
    };
    assert_eq!(
        Vec::from_iter(summary.unbacked.iter().map(|it| plain(it))),
        [
            "Nothing was found in the project to back “deployed to Kubernetes”. Bring your own evidence, or reword it."
        ]
    );
}

/// Each part with what backs it.
fn told(student: &Student, claim: &str) -> String {
    let parts = student.matched(claim);
    let rows = parts.iter().zip(backed(&parts)).map(|(it, by)| format!("{} = {by}", it.part));
    Vec::from_iter(rows).join(" | ")
}

fn site() -> Student {
    let code = |name: &str| format!("def {name}(user):\n    return store.lookup(user)\n");
    let users = ["list_by_user_id", "find_login_user", "login", "delete_account", "export_csv"];
    let users = users.map(code).concat();
    Student::of(&[("users.py", &users), ("cache.py", CACHE), ("tests/test_shop.py", SHOP_TEST)])
}

#[test]
fn what_was_built_gets_its_code_and_how_much_is_a_part_of_its_own() {
    let student = site();
    for expected in [
        ("Built login serving 500+ users", "Built login = login | serving 500+ users = none"),
        ("Built login for over 1,000 users", "Built login = login | for over 1,000 users = none"),
        ("Halved latency using a cache", "a cache = Cache.put | Halved latency = none"),
        ("Built a 500-entry cache", "cache = Cache.put | Built a 500-entry cache = none"),
        ("实现用户登录支持5000并发", "实现用户登录 = login | 支持5000并发 = none"),
        ("通过引入缓存将延迟降低两成", "通过引入缓存 = Cache.put | 将延迟降低两成 = none"),
        ("实现了上万条数据的导出", "导出 = export_csv | 实现了上万条数据的导出 = none"),
        ("1. 实现了缓存，并发量达到五千", "实现了缓存 = Cache.put | 并发量达到五千 = none"),
        ("Improved login speed by 40%", "Improved login speed by 40% = none"),
        ("Wrote dozens of API tests", "Wrote dozens of API tests = none"),
        ("训练时间缩短数倍", "训练时间缩短数倍 = none"),
        ("wrote 500 unit tests", "wrote 500 unit tests = none"),
        ("编写了两百个单元测试", "编写了两百个单元测试 = none"),
    ] {
        assert_eq!(told(&student, expected.0), expected.1);
    }
}

#[test]
fn the_function_that_is_named_for_the_action_is_suggested_or_else_none() {
    let student = site();
    for (claim, expected) in [
        ("Implemented user login", "login"),
        ("Implemented secure sign-in", "login"),
        ("实现了用户登录功能", "login"),
        ("实现了账号删除", "delete_account"),
        ("Implemented user notifications", "none"),
        ("Implemented biometric login", "none"),
        ("Added caching with Redis", "none"),
        ("实现了分布式缓存", "none"),
        ("Built a logging system", "none"),
        ("Built an online testing platform", "none"),
    ] {
        assert_eq!(backed(&student.matched(claim)), [expected], "{claim}");
    }
}

#[test]
fn a_quantity_in_any_spelling_is_asked_how_it_was_measured_and_a_name_is_not() {
    let quantities = "500+ users|5k users|1,000 rows|20 endpoints|40%|40 percent|3x|x10|2.5×|100ms|\
        sub-100ms|sub-second|doubled|halved|twice as fast|tenfold|hundreds of|a dozen|five servers|\
        an order of magnitude|zero downtime|top 10|ranked 2nd|QPS 50|QPS5000|an F1 of 0.9|500users|\
        Served 50 People|2000 users|两倍|五千|上万|数百|十几个|三成|百分之四十|翻倍|减半|毫秒级|数倍|\
        ５００人|10w+|5000并发|64位同学|使用 Java 3 个月|零故障|双倍|a 5-person team|API 50并发";
    let names = "Vue 3|Spring Boot 2.7|on Electron 28|OAuth2|OAuth 2.0|SHA-256|UTF-8|HTTP/2|2D|RV32I|\
        x86|v1.2.3|a 3x3 board|32-bit|a 5-stage pipeline|two-factor|3rd-party|double buffering|\
        in 2024|HTTP 404|一个|统一|第三方|二叉树|三次握手|五级流水线|32位 CPU|百度地图|十六进制|函数|五子棋|Vue 3 项目|Vue 3+Vite";
    let mut student = site();
    for (list, is_quantity) in [(quantities, true), (names, false)] {
        for part in list.split('|') {
            let asked =
                question(&student.claim(vec![Support { part: part.into(), backing: None }]));
            assert_eq!(asked.contains("how did you measure"), is_quantity, "{part}");
        }
    }
}
