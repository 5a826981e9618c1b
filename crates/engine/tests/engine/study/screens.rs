//! What the viewer and the trees are given. The map's own tests hold the rules.

use expect_test::expect;

use super::*;

#[test]
fn names_in_the_source_lead_to_their_definitions_until_the_file_changes() {
    let repo = shop();
    let mut page = Page::mapping(&repo);
    let main = page.spot("main");
    let view = page.source(main.clone());
    assert_eq!((&*view.text, view.anchor), (APP, Some((4, 7))));
    let links = view.links.into_iter().map(|it| {
        format!("{:?} {:?} {}\n", it.name, it.line, page.ask(Study::About(it.to)).mention.name)
    });
    expect![[r#"
        "" Some(1) stock.py
        "" Some(2) report.py
        "Stock" None Stock
        "Stock" Some(1) Stock
        "Stock" Some(5) Stock.__init__
        "main" Some(10) main
        "report" Some(2) report.py
        "show" Some(2) show
        "show" Some(7) show
        "stock" Some(1) stock.py
        "take" Some(6) Stock.take
    "#]]
    .assert_eq(&links.collect::<String>());

    repo.write("app.py", format!("\n\n{APP}"));
    let stale = page.source(main.clone());
    assert_eq!((stale.is_stale, stale.anchor, stale.links.len()), (true, None, 0));
    page.scan();
    assert_eq!(page.source(main).anchor, Some((6, 9)));
}

#[test]
fn a_tab_a_branch_and_the_course_come_from_the_map() {
    let repo = shop();
    repo.write("lab/stock.py", "");
    let mut page = Page::mapping(&repo);
    let take = page.spot("take");
    let top = page.ask(Study::Branches("".into()));
    let folder = top.into_iter().find(|it| it.mention.path == "lab").unwrap().mention.spot;
    assert_eq!(page.source(take).file.name, "shop/stock.py");
    assert_eq!(page.ask(Study::Branches(folder))[0].mention.path, "lab/stock.py");
    assert_eq!(page.ask(Study::Course()).flows[0].mention.name, "app.py");
}
