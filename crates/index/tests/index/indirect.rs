//! Calls that go through an object, an interface or a template.

use expect_test::expect;

use crate::{check, graph, index, name};

#[test]
fn an_objects_methods_are_called_through_it_and_hide_no_import() {
    let project = "--- api.js
export const cartApi = { list() { return this.page(); }, page: () => 1, admin: { list() {} } };
export function login() {}
--- old.js
function helper() {}
module.exports = { helper, run() {} };
--- store.js
import { cartApi, login } from './api';
export const useCart = defineStore('cart', { actions: { login() { login(); }, load() { cartApi.list(); this.login(); } } });
export const useAdmin = defineStore('admin', () => {
  function audit() { cartApi.admin.list(); }
  return { audit };
});
--- page.js
import { useCart, useAdmin } from './store';
const old = require('./old');
const cart = useCart();
function open() { cart.load(); useAdmin().audit(); cart.items.load(); old.run(); old.helper(); }
";
    check(
        project,
        expect![[r#"
        page.js => old.js
        page.js => store.js
        store.js => api.js
        api.js:list -> api.js:page
        page.js:open -> old.js:helper
        page.js:open -> old.js:run
        page.js:open -> store.js:load
        page.js:open -> store.js:audit
        store.js:login -> api.js:login
        store.js:load -> api.js:list
        store.js:load -> store.js:login
        store.js:audit -> api.js:list
    "#]],
    );
}

#[test]
fn an_interfaces_only_implementation_is_resolved() {
    let project = "--- A.java
interface Pay { void pay(); }
interface Ship { void ship(); }
class Card implements Pay, Ship { public void pay() {} public void ship() {} }
class Van implements Ship { public void ship() {} }
class Shop { Pay pay; Ship ship; void sell() { pay.pay(); ship.ship(); } }
--- test/Fake.java
class Fake implements Pay { public void pay() {} }
--- a.ts
interface Store { save(): void }
class Disk implements Store { save() {} }
function keep(store: Store) { store.save(); }
";
    check(
        project,
        expect![[r#"
        test/Fake.java => A.java
        A.java:Shop.sell -> A.java:Pay.pay
        A.java:Shop.sell -> A.java:Ship.ship
        A.java:Shop.sell -> A.java:Card.pay
        A.java:Shop.sell ?> A.java:Card.ship
        A.java:Shop.sell ?> A.java:Van.ship
        A.java:Shop.sell ?> test/Fake.java:Fake.pay
        a.ts:keep -> a.ts:Disk.save
    "#]],
    );
}

#[test]
fn only_a_method_without_a_body_gives_way_to_its_one_implementation() {
    let projects = [
        (
            "a.cs",
            "abstract class Pay { public abstract void pay()BODY }\nclass Card : Pay { public override void pay() {} }\nclass Shop { Pay till; void sell() { till.pay(); } }\n",
            ";",
        ),
        (
            "a.kt",
            "interface Pay {\n  fun pay()BODY\n}\nclass Card : Pay {\n  override fun pay() {}\n}\nfun sell(till: Pay) {\n  till.pay()\n}\n",
            "",
        ),
        (
            "a.dart",
            "abstract class Pay { void pay()BODY }\nclass Card implements Pay { void pay() {} }\nvoid sell(Pay till) { till.pay(); }\n",
            ";",
        ),
    ];
    for (path, text, no_body) in projects {
        for (body, arrow) in [(no_body, "->"), (" {}", "?>")] {
            let graph = graph(&index(&format!("--- {path}\n{}", text.replace("BODY", body))));
            assert!(graph.contains(&format!("sell {arrow} {path}:Card.pay\n")), "{graph}");
        }
    }
}

#[test]
fn a_group_of_tests_does_not_hide_the_function_that_it_is_named_after() {
    let project = "--- a.js
export function total() {}
--- a.test.js
import { total } from './a';
describe('cart', () => { describe('total', () => { it('adds', () => { total(); }); }); });
";
    check(
        project,
        expect![[r#"
        a.test.js => a.js
        a.test.js:total.adds -> a.js:total
    "#]],
    );
}

const TEMPLATES: &str = "--- Cart.vue
<template>
  <cart-row @gone=\"drop(row); count++\" />
  <el-button @click.stop=\"pay\"><i class=\"icon\"></i> 去结算 </el-button>
</template>
<script>
import CartRow from './Row.vue';
import { pay } from './page.js';
export default { methods: { pay() { pay(); }, drop() {} } };
</script>
--- Row.vue
<template><form @submit=\"save\"><input><button type=\"button\">Cancel</button><button @click=\"empty\">Clear</button><button>Save</button></form></template>
<script setup>function save() {}</script>
--- Post.jsx
function Post() {
  const like = () => {};
  return <button onClick={() => like(id)}>{count} <b>Like</b></button>;
}
--- in.wxml
<button bindtap=\"signIn\">Sign in</button>
--- in.js
Page({ signIn() {} });
--- page.html
<input type=\"button\" value=\"Pay now\" onclick=\"return pay()\">
--- page.js
export function pay() {}
";

#[test]
fn templates_lead_to_their_handlers_and_components() {
    check(
        TEMPLATES,
        expect![[r#"
        Cart.vue => Row.vue
        Cart.vue => page.js
        Cart.vue -> Cart.vue:pay
        Cart.vue -> Cart.vue:drop
        Cart.vue -> Row.vue
        Cart.vue:pay -> page.js:pay
        Post.jsx:Post -> Post.jsx:Post.like
        Row.vue -> Row.vue:save
        in.wxml -> in.js:signIn
        page.html -> page.js:pay
    "#]],
    );
    let index = index(TEMPLATES);
    let triggers = index.triggers.iter().map(|it| {
        let event = &index.files[it.file].events[it.event];
        format!("{} '{}' {}\n", event.name, event.label, name(&index, it.to))
    });
    expect![[r#"
        gone '' Cart.vue:drop
        click '去结算' Cart.vue:pay
        click 'Like' Post.jsx:Post.like
        submit 'Save' Row.vue:save
        tap 'Sign in' in.js:signIn
        click 'Pay now' page.js:pay
    "#]]
    .assert_eq(&String::from_iter(triggers));
}

#[test]
fn a_call_on_something_unknown_is_remembered_by_its_name() {
    let index = index(
        "--- a.js\nimport fs from 'fs';\nfunction read() {}\nfunction a(it) { it.read(); }\nfunction b() { fs.read(); }\n",
    );
    let callers = index.unlinked_callers(learntrace_index::Node { file: 0, symbol: Some(0) });
    assert_eq!(Vec::from_iter(callers.map(|it| name(&index, it))), ["a.js:a"]);
}

#[test]
fn no_guess_leads_into_a_script_from_a_file_that_it_never_meets() {
    let shown = graph(&index(
        "--- one.py
def train(model): model.tune()
--- two.ipynb
# %% python
class Tree:
    def tune(self): pass
--- three.py
import four
class Net:
    def tune(self): pass
four.run(Net())
--- four.py
def run(model): model.tune()
",
    ));
    let guesses = Vec::from_iter(shown.lines().filter(|it| it.contains("?>")));
    assert_eq!(guesses, ["four.py:run ?> three.py:Net.tune"]);
}
