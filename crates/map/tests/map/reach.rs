//! The drawer says that nothing calls or tests a function only where nothing could.

use super::*;

const UNTESTED: &str = "No test was found";
const UNCALLED: &str = "No call to it was found";

fn summary(files: &[(&str, &str)], name: &str) -> String {
    plain(&Map::of(&started(files)).about(name).summary)
}

#[test]
fn a_call_on_something_unknown_may_be_the_one_that_runs_it() {
    let files = [
        (
            "fees.js",
            "export function charge() { round(); }\nfunction round() {}\nexport function waive() {}\n",
        ),
        ("desk.js", "export function lend(shop) { shop.parts[0].charge(); }\n"),
        (
            "desk.test.js",
            "import { lend } from './desk';\ndescribe('desk', () => { describe('lend', () => { it('works', () => { lend(); }); }); });\n",
        ),
    ];
    let said = |name| [UNTESTED, UNCALLED].map(|it| summary(&files, name).contains(it));
    assert_eq!([said("charge"), said("round"), said("waive")], [[false; 2], [false; 2], [true; 2]]);
}

#[test]
fn a_test_may_come_through_a_route() {
    let files = [
        (
            "app.py",
            "app = Flask()\n\n@app.get('/a')\ndef page():\n    return total()\n\ndef total():\n    return 1\n\ndef spare():\n    return 2\n",
        ),
        ("test_app.py", "def test_page(client):\n    client.get('/a')\n"),
    ];
    assert_eq!(["total", "spare"].map(|it| summary(&files, it).contains(UNTESTED)), [false, true]);
}

#[test]
fn a_request_is_a_possible_call_of_its_handler() {
    let map =
        Map::of(&started(&learntrace_testing::stacks::files(learntrace_testing::stacks::SPRING)));
    expect_test::expect![[r#"
        A method of 3 lines, in OrderController.java. It answers POST /shop/orders/place.
        Called by: place? (api.js:5)
        Calls: OrderService.place (OrderService.java:1), OrderServiceImpl.place (OrderServiceImpl.java:4)
        A change here could affect: place? (api.js:5), checkOut? (Cart.vue:6), Cart.vue? (web/src/)
        Start (server/OrderController.java)
    "#]].assert_eq(&map.drawer("OrderController.place"));
}
