//! What a table's headings say about the cells below them.

use crate::{
    Finding, Kind,
    label::Strength,
    names,
    scan::{Pattern, digits, record},
    student,
    syntax::{literal, markup},
    value::is_literal,
};

/// The private columns of one table.
pub struct Columns {
    kinds: Vec<Option<Kind>>,
    /// How sure it is that a column of passwords holds passwords.
    strength: Strength,
}

impl Columns {
    /// `None` unless a heading announces a secret or a number.
    pub fn new(headings: &[&str], strength: Strength) -> Option<Self> {
        let kinds: Vec<_> = headings.iter().map(|heading| kind(content(heading))).collect();
        let is_private = kinds.iter().flatten().any(|kind| *kind != Kind::Name);
        is_private.then_some(Self { kinds, strength })
    }

    pub fn count(&self) -> usize {
        self.kinds.len()
    }

    /// `cells` were cut from `text`. A name is masked only in a row that has a student number.
    pub fn find(&self, text: &str, cells: &[&str], found: &mut Vec<Finding>) {
        let cells = self.kinds.iter().zip(cells);
        let mut private: Vec<_> = cells
            .filter_map(|(kind, cell)| Some(((*kind)?, content(cell))))
            .filter(|&(kind, value)| self.holds(kind, value))
            .collect();
        let is_student = private.iter().any(|(kind, _)| *kind == Kind::StudentNumber);
        private.retain(|(kind, _)| *kind != Kind::Name || is_student);
        private.into_iter().for_each(|(kind, value)| record(text, value, kind, found));
    }

    fn holds(&self, kind: Kind, value: &str) -> bool {
        match kind {
            Kind::Secret => {
                value.len() > 2
                    && value.bytes().all(|byte| byte.is_ascii_graphic())
                    && !value.ends_with(')')
                    && is_literal(value, self.strength, "password")
            }
            Kind::StudentNumber => student::could_be_number(value),
            Kind::Name => names::could_be_name(value),
            _ => digits(value) >= 6 && digits(value) + 5 >= value.len(),
        }
    }
}

/// Finds a heading that [`Columns::new`] may accept.
pub static HINT: Pattern = Pattern::new(
    r"(?x) 密\x20*[码碼钥] | 口令 | 学[\x20\u{3000}]*号 | 學號 | 电话 | 手机 | 联系方式 | QQ
    | (?i-u: pass | pwd | secret | api[\x20_-]?key | stu | \bs(?:no|id)\b | roll | matric | reg | enrol | \b(?:usn|srn|nim|mssv)\b | phone | mobile )",
);

fn kind(heading: &str) -> Option<Kind> {
    static HEADING: Pattern = Pattern::new(
        r"(?x) ^(?:
          ( [一-鿿]{0,4} (?: 密\x20*[码碼钥] | 口令 )
          | (?i-u: (?:[a-z]+[\x20_]?)? (?:password|passwd|pwd) (?:_?hash)? | (?:[a-z]+_)?pass | secret | api[\x20_-]?key ) )
        | ( [一-鿿]{0,2} 姓[\x20\u{3000}]*名 | 名字 | 小?组?[成组队]员 | 学生 | 作者
          | (?i-u: (?:(?:s|stu|student|full|real|member|first|last)[\x20_]?)? names? | (?:team\x20)?members? | student | author ) )
        | ( (?:联系)?电话号?码? | 手机号?码? | 联系方式 | (?i-u: phone | mobile ) (?i-u:[\x20_]?(?:number|no\.?))? )
        | ( QQ号? )
        ) (?:\x20?[(（][^()（）]*[)）])? $",
    );
    const KINDS: [Kind; 4] = [Kind::Secret, Kind::Name, Kind::Phone, Kind::Identity];
    if heading.len() > 48 {
        return None;
    }
    if student::is_label(heading) {
        return Some(Kind::StudentNumber);
    }
    let groups = HEADING.all(heading).next()?;
    groups.iter().skip(1).zip(KINDS).find_map(|(group, kind)| group.and(Some(kind)))
}

/// A cell without its spaces, emphasis, tags and quotes.
fn content(cell: &str) -> &str {
    let cell = cell.trim();
    if cell.starts_with(char::is_alphanumeric) && !cell.ends_with(['\'', '\\']) {
        return cell;
    }
    let inner = &cell[markup(cell)..];
    let closing = if inner.len() < cell.len() { inner.find(['<', '}']) } else { None };
    let inner = inner[..closing.unwrap_or(inner.len())].trim_end_matches("**");
    let inner = inner.trim_end_matches([' ', '\\']);
    literal(inner).map_or(inner, |(value, _)| value)
}
