//! Which paths come first, where they end, and how their steps are told.

use expect_test::expect;

use super::{overview::mapped, *};

const CLUB: &str = r#"--- schema.sql
CREATE TABLE members (id INT);
CREATE TABLE member_marks (id INT);
CREATE TABLE direct_letters (id INT);
CREATE TABLE notifications (id INT);
--- a_setup.py
def fill_demo_rows(db):
    db.execute("INSERT INTO members (id) VALUES (1)")
--- work.py
def star(db):
    db.execute("INSERT INTO notifications (id) VALUES (1)")
    db.execute("INSERT INTO member_marks (id) VALUES (1)")
--- web.py
from fastapi import FastAPI
import work
app = FastAPI()
@app.post("/join")
def join(db):
    db.execute("INSERT INTO members (id) VALUES (2)")
@app.post("/invite")
def invite(db):
    db.execute("INSERT INTO members (id) VALUES (3)")
@app.post("/star")
def star(db):
    work.star(db)
@app.post("/letters")
def send(db):
    db.execute("INSERT INTO notifications (id) VALUES (1)")
    db.execute("SELECT id FROM direct_letters")
@app.get("/members")
def everyone(db):
    db.execute("SELECT id FROM members")
@app.post("/login")
def enter(db):
    db.execute("SELECT id FROM members")
"#;

#[test]
fn the_first_paths_differ_and_end_at_what_they_are_about() {
    let map = mapped(CLUB);
    let paths = map.atlas.overview(None, &map.words).paths;
    expect![[r#"
        POST /join → writes members
        POST /login → reads members
        GET /members → reads members
        POST /star → writes member_marks
        POST /invite → writes members
        POST /letters → reads direct_letters
    "#]]
    .assert_eq(&String::from_iter(paths.iter().map(|it| plain(&it.title) + "\n")));
}

#[test]
fn a_path_ends_at_the_last_name_of_its_route_and_showing_a_form_claims_no_table() {
    let map = mapped(
        r#"--- schema.sql
CREATE TABLE clubs (id INT);
CREATE TABLE votes (id INT);
--- web.py
from flask import Flask
app = Flask(__name__)
@app.route("/clubs/<id>/votes", methods=["GET", "POST"])
def cast(id):
    if request.method == "POST":
        db.execute("SELECT id FROM clubs")
        db.execute("UPDATE clubs SET id = 1")
        db.execute("INSERT INTO votes (id) VALUES (1)")
"#,
    );
    let paths = map.atlas.overview(None, &map.words).paths;
    let titles = Vec::from_iter(paths.iter().map(|it| plain(&it.title)));
    assert_eq!(titles, ["POST /clubs/<id>/votes → writes votes"]);
}

#[test]
fn namesakes_in_one_step_have_their_files() {
    let map = mapped(CLUB);
    let paths = map.atlas.overview(None, &map.words).paths;
    let star = paths.iter().find(|it| plain(&it.title).contains("/star")).unwrap();
    let steps = map.atlas.trace(&star.id, &map.words).unwrap().steps;
    assert_eq!(plain(&steps[1].sentence), "web.py:star calls work.py:star.");
}

#[test]
fn a_seeder_is_the_last_writer() {
    let map = mapped(CLUB);
    let writers = map.atlas.overview(None, &map.words).tables.remove(0).writers;
    assert_eq!(writers.last().unwrap().text, "fill_demo_rows");
    assert_eq!(writers.len(), 3);
}

#[test]
fn a_page_leads_through_a_handler_of_many_addresses_only_to_its_own_function() {
    let senders = |action: &str| {
        let map = mapped(&format!(
            r#"--- schema.sql
CREATE TABLE papers (id INT);
--- send.html
<form method="post" action="/desk/{action}"></form>
--- Desk.java
@WebServlet("/desk/*")
class Desk extends HttpServlet {{
  protected void doPost(HttpServletRequest request, HttpServletResponse reply) {{ handleAccept(); }}
  void handleAccept() {{ db.execute("INSERT INTO papers (id) VALUES (1)"); }}
}}
"#
        ));
        map.atlas.journeys()[0].client.len()
    };
    assert_eq!(["accept", "withdraw"].map(senders), [1, 0]);
}

#[test]
fn a_button_is_not_joined_to_the_other_branch_of_a_shared_handler() {
    let map = mapped(
        r#"--- schema.sql
CREATE TABLE offers (id INT);
--- web.py
from flask import Flask
app = Flask(__name__)
def place_buy_offer(db):
    db.execute("INSERT INTO offers (id) VALUES (1)")
def place_sell_offer(db):
    db.execute("INSERT INTO offers (id) VALUES (2)")
@app.post("/offers")
def offer(db, side):
    if side == "buy":
        return place_buy_offer(db)
    return place_sell_offer(db)
--- Stall.jsx
function sendOffer(side) {
  return fetch("/offers", { method: "POST", body: side });
}
export function Stall() {
  function sellNow() { sendOffer("sell"); }
  function buyNow() { sendOffer("buy"); }
  return <p><button onClick={sellNow}>Sell</button><button onClick={buyNow}>Buy</button></p>;
}
"#,
    );
    let journey = map.atlas.journeys().remove(0);
    assert_eq!((&*journey.button, &*journey.server[1].name), ("Buy", "place_buy_offer"));
}
