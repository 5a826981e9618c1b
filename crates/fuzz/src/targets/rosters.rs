//! Class lists.

use learntrace_testing::documents::workbook;

use crate::Target;

pub const ROSTERS: Target = Target {
    name: "rosters",
    run: |bytes| learntrace_roster::read(bytes).is_ok(),
    seeds: || {
        let rows = [vec!["姓名", "学号"], vec!["学生甲", "20260001"]];
        vec!["Name;ID number\n\"Student, A\";007\n".into(), workbook(&rows)]
    },
};
