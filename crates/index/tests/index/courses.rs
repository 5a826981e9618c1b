//! The languages that courses use beside the first eight.

use expect_test::expect;

use crate::check;

#[test]
fn csharp() {
    check(
        r#"--- Data/Stock.cs
namespace Shop.Data { public class Stock { public virtual void Take(int n) {} } }
--- Other/Task.cs
namespace Shop.Other { class Task { public static void Run() {} } }
--- CartController.cs
using Shop.Data;
namespace Shop;
[Route("api/[controller]")]
class CartController : Stock {
    private Stock? stock;
    [HttpPost("{id}")] public void Add(int id) { stock?.Take(1); Task.Run(); }
    public override void Take(int n) { base.Take(n); }
    static void Main() { var cart = new CartController(); cart.Add(1); }
}
--- Player.cs
using UnityEngine;
class Player : MonoBehaviour { void Update() { Jump(); } void Jump() {} }
"#,
        expect![[r#"
            CartController.cs => Data/Stock.cs
            CartController.cs:CartController.Add ?> CartController.cs:CartController.Take
            CartController.cs:CartController.Add -> Data/Stock.cs:Stock.Take
            CartController.cs:CartController.Take -> Data/Stock.cs:Stock.Take
            CartController.cs:CartController.Main -> CartController.cs:CartController
            CartController.cs:CartController.Main -> CartController.cs:CartController.Add
            Player.cs:Player.Update -> Player.cs:Player.Jump
            Main CartController.Main at CartController.cs:CartController.Main
            Route POST /api/Cart/{id} at CartController.cs:CartController.Add
            LifeCycle Player.Update at Player.cs:Player.Update
        "#]],
    );
}

#[test]
fn kotlin_with_java() {
    check(
        r#"--- data/Stock.java
package shop.data;
public class Stock extends Service { public void take(int n) {} public void onCreate() {} }
--- Screen.kt
package shop
fun Screen(count: Int) {}
--- Main.kt
package shop
import shop.data.Stock as Shelf
class Main(private val shelf: Shelf) : ComponentActivity() {
    override fun onCreate(state: Bundle?) {
        setContent { Screen(count = 1) }
        shelf.take(1)
    }
}
"#,
        expect![[r#"
            Main.kt => Screen.kt
            Main.kt => data/Stock.java
            Main.kt:Main.onCreate -> Screen.kt:Screen
            Main.kt:Main.onCreate -> data/Stock.java:Stock.take
            LifeCycle Main.onCreate at Main.kt:Main.onCreate
            LifeCycle Stock.onCreate at data/Stock.java:Stock.onCreate
        "#]],
    );
}

#[test]
fn swift() {
    check(
        r#"--- Model/Stock.swift
class Stock { init(count: Int) {} }
extension Stock { func take(_ n: Int) -> Int { n } }
--- ShopApp.swift
import SwiftUI
@main struct ShopApp: App { var body: some Scene { Shelf() } }
--- Shelf.swift
class Shelf: UIViewController {
    let stock = Stock(count: 1)
    override func viewDidLoad() { print(1 + stock.take(1)) }
}
"#,
        expect![[r#"
            Shelf.swift => Model/Stock.swift
            ShopApp.swift => Shelf.swift
            Shelf.swift:Shelf -> Model/Stock.swift:Stock.init
            Shelf.swift:Shelf.viewDidLoad -> Model/Stock.swift:Stock.take
            ShopApp.swift:ShopApp.body -> Shelf.swift:Shelf
            Main ShopApp at ShopApp.swift:ShopApp.body
            LifeCycle Shelf.viewDidLoad at Shelf.swift:Shelf.viewDidLoad
        "#]],
    );
}

#[test]
fn dart() {
    check(
        r#"--- app/pubspec.yaml
name: shop
--- app/lib/stock.dart
class Stock { Stock.empty(); void take() {} }
--- app/lib/ui/shelf.dart
import 'package:flutter/stock.dart';
import '../stock.dart';
class _Shelf extends State<Shelf> { late Stock stock; void initState() { stock.take(); } }
--- app/lib/main.dart
import 'package:shop/stock.dart' as data;
void main() { data.Stock.empty(); }
"#,
        expect![[r#"
            app/lib/main.dart => app/lib/stock.dart
            app/lib/ui/shelf.dart => app/lib/stock.dart
            app/lib/main.dart:main -> app/lib/stock.dart:Stock.empty
            app/lib/ui/shelf.dart:_Shelf.initState -> app/lib/stock.dart:Stock.take
            Main main.dart at app/lib/main.dart:main
            LifeCycle _Shelf.initState at app/lib/ui/shelf.dart:_Shelf.initState
        "#]],
    );
}

#[test]
fn php() {
    check(
        r#"--- lib/db.php
<?php function connect() {}
--- old/db.php
<?php function link_up() {} function connect() {}
--- src/Stock.php
<?php namespace Shop\Data;
class Stock { function __construct() {} function take() { connect(); } }
--- src/Cart.php
<?php namespace Shop;
use Shop\Data\{Stock as Shelf};
class Cart { function __construct(private Shelf $shelf) {} function add() { $this->shelf->take(); } }
--- lib/page.php
<?php require __DIR__ . '/db.php';
use Shop\Cart;
connect(); $cart = new Cart($_GET['id']); $cart->add();
"#,
        expect![[r#"
            lib/page.php => lib/db.php
            lib/page.php => src/Cart.php
            src/Cart.php => src/Stock.php
            lib/page.php -> lib/db.php:connect
            lib/page.php -> src/Cart.php:Cart.__construct
            lib/page.php -> src/Cart.php:Cart.add
            src/Cart.php:Cart.add -> src/Stock.php:Stock.take
            src/Stock.php:Stock.take ?> lib/db.php:connect
            src/Stock.php:Stock.take ?> old/db.php:connect
            Main page.php at lib/page.php
        "#]],
    );
}

#[test]
fn r() {
    check(
        r#"--- R/stock.R
take.one <- function(n) n - 1
Stock <- R6Class("Stock", list(initialize = function() self$fill(), fill = function() 1))
--- report.qmd
```{r}
source("R/stock.R")
sapply(1:3, take.one)
stock <- Stock$new()
take.one(2)
```
"#,
        expect![[r#"
            report.qmd => R/stock.R
            R/stock.R:Stock.initialize -> R/stock.R:Stock.fill
            report.qmd -> R/stock.R:take.one
            report.qmd -> R/stock.R:Stock.initialize
            Main report.qmd at report.qmd
        "#]],
    );
}

#[test]
fn matlab() {
    check(
        r#"--- lib/smooth.m
function y = smooth(x)
y = helper(x(1));
end
function y = helper(x)
y = x;
end
--- setup.m
rate = 8000;
--- main.m
clc; setup;
helper(1); plot(smooth(1));
"#,
        expect![[r#"
            main.m => lib/smooth.m
            main.m => setup.m
            lib/smooth.m:smooth -> lib/smooth.m:helper
            main.m -> lib/smooth.m:smooth
            Main main.m at main.m
            Main setup.m at setup.m
        "#]],
    );
}

#[test]
fn verilog() {
    check(
        r#"--- rtl/alu.v
`include "codes.vh"
module alu(input a); endmodule
--- inc/codes.vh
`define ADD 1
--- rtl/cpu.v
module cpu(input clk); alu unit(.a(clk)); endmodule
--- sim/cpu_tb.v
module bench; cpu unit(clk); endmodule
"#,
        expect![[r#"
            rtl/alu.v => inc/codes.vh
            rtl/cpu.v => rtl/alu.v
            sim/cpu_tb.v => rtl/cpu.v
            rtl/cpu.v:cpu -> rtl/alu.v:alu
            sim/cpu_tb.v:bench -> rtl/cpu.v:cpu
            Main cpu.v at rtl/cpu.v
        "#]],
    );
}

#[test]
fn sql() {
    check(
        r#"--- schema.sql
create table users (id int);
create table orders (buyer int references users(id));
--- take.sql
create procedure take() begin delete from orders; end;
call take();
"#,
        expect![[r#"
            take.sql => schema.sql
            schema.sql:orders -> schema.sql:users
            take.sql -> take.sql:take
            take.sql:take -> schema.sql:orders
        "#]],
    );
}

#[test]
fn page() {
    check(
        r#"--- js/stock.js
function take() {}
--- index.html
<script src="js/stock.js"></script>
<script>function add() { take(); }</script>
"#,
        expect![[r#"
            index.html => js/stock.js
            index.html:add -> js/stock.js:take
            Main index.html at index.html
        "#]],
    );
}
