//! People's names, where they stand with a student number.

use crate::scan::{Pattern, above, ahead, is_han};

/// The name that `before` ends with or `after` starts with, but for a divider. A Latin one could be
/// any title, so it counts only where `is_person` says that people are being named.
pub fn beside<'t>(before: &'t str, after: &'t str, is_person: bool) -> Option<&'t str> {
    static LEFT: Pattern = Pattern::new(
        r"(?x) (?: ([一-鿿]+) | (?:^|[^A-Za-z]) ((?:[A-Z][a-z]+[\x20-]){1,3}[A-Z][a-z]+) )
        [\x20\t\u{3000}_+*|,，、:：(（\[–—-]{0,4} $",
    );
    static RIGHT: Pattern = Pattern::new(
        r"(?x) ^ [\x20\t\u{3000}_+*|,，:：)）(（–—-]{0,4}
        (?: ([一-鿿]+) | ((?:[A-Z][a-z]+[\x20-]){1,3}[A-Z][a-z]+) (?-u:\b) )",
    );
    [(&LEFT, crate::scan::behind(before)), (&RIGHT, ahead(after))].into_iter().find_map(
        |(pattern, side)| {
            let name = pattern.all(side).next()?.iter().flatten().last()?.as_str();
            let is_name = if name.is_ascii() { is_person } else { has_surname(name) };
            (is_name && could_be_name(name)).then_some(name)
        },
    )
}

/// The names that a label announces within a few lines of a number.
pub fn labelled_near<'t>(before: &'t str, after: &'t str) -> impl Iterator<Item = &'t str> {
    static LABELLED: Pattern = Pattern::new(
        r#"(?xm) (?: 姓[\x20\u{3000}]*名 | 作者 | 组长 | 组员
          | (?i-u: @author | \bauthor | (?:created|written|submitted)\x20by | (?:student|stu|full|real)[\x20_]?name
            | (?:^|[,;|/*\#{(-]) [\x20\t"']* name ) )
        (?: [\x20\t\u{3000}:：=|*_"'] | </?[a-z]+> )+
        ( [一-鿿]+ | [A-Z][A-Za-z]+ (?:[\x20-][A-Z][a-z]+){0,3} )"#,
    );
    [above(before), &after[..after.floor_char_boundary(160)]]
        .into_iter()
        .flat_map(|near| LABELLED.all(near))
        .filter_map(|groups| groups.get(1))
        .map(|name| name.as_str().split(" Student").next().unwrap_or_default())
        .filter(|name| could_be_name(name) && (name.contains(' ') || has_surname(name)))
}

/// Two to four Chinese characters, or a few capitalised words, that are no heading or role.
pub fn could_be_name(text: &str) -> bool {
    static SHAPE: Pattern = Pattern::new(
        r"^(?:[一-鿿][ \u{3000}]*[一-鿿]{1,3}|[一-鿿]+·[一-鿿·]+|[A-ZÀ-ỹ][A-Za-zÀ-ỹ.'-]+(?:,? [A-ZÀ-ỹ][A-Za-zÀ-ỹ.'-]*){0,4})$",
    );
    static NO_PERSON: Pattern = Pattern::new(
        r"(?x) [号额率码级员组院校系数量表图期器法案值题务件书] $ | 姓名 | 学生 | 同学 | 老师 | 大学 | 用户 | 测试
        | ^(?: 高度 | 方[向式差] | 周[报记末] | 程[序度] | 任[何意] | 段落 | 黄[金色] | 白[色天] | 金[币融钱] | 余[弦下] | 毛利 | 万[元能一]
            | 陈[述列] | 许[可多] | 董事 | 谢谢 | 杜绝 | 曾经 | 范[围例] | 叶[子节] | 石头 | 雷达 | 马[上克] | 钱包 | 江[苏西] | 苏州 | 郑州 | 武汉 | 严[重格] )
        | (?-u:\b) (?i-u: student | name | number | id | no | roll | team | group | members? | lab | project | assignment | homework | report
            | course | university | department | science | engineering | technology | section | class | data | systems?
            | by | author | test | user | admin | null ) (?-u:\b)",
    );
    SHAPE.is_in(text) && !NO_PERSON.is_in(text)
}

/// The surnames of nine people in ten, without those that more often start an ordinary word.
fn has_surname(name: &str) -> bool {
    const SURNAMES: &str = "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许邓韩冯曹彭曾肖田董潘袁蔡蒋余于杜叶程\
        魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵万覃武钱戴严莫孔汤康\
        乔赖施洪季牛岳齐庞樊殷颜倪聂翟葛俞伍焦柳邢尚梅涂詹耿祝甘裴阮柯舒凌靳欧宁纪童毕苗谷盛霍翁冉骆辛蒲柴鲍喻滕牟艾穆\
        卓娄窦鲁兰温庄章傅萧阎某張陳劉楊黃趙吳鄭謝";
    let length = name.chars().filter(|c| is_han(*c)).count();
    let is_compound =
        ["欧阳", "司马", "上官", "诸葛", "皇甫"].iter().any(|it| name.starts_with(it));
    is_compound || (length <= 3 && name.starts_with(|c| is_han(c) && SURNAMES.contains(c)))
}
