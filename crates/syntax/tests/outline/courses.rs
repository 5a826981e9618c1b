//! The languages that courses use beside the first eight.

use expect_test::expect;

use crate::check;

#[test]
fn csharp() {
    let text = r#"using Shop.Data;
namespace Shop;
public class Cart : Base {
    const int Most = 3;
#region totals
    public int Size => items.Count;
    public int Plain { get; set; }
    public Cart(int n) : base(n) { }
    public void Add(Item item) {
        var stack = new Stack<int>(1);
        stack?.Clear();
        foreach (var it in items) { if (it.N > 1 && !full) continue; else throw new Full(); }
        switch (item.Kind) { case 1: Log($"{Name(1)}"); break; default: return; }
        try { items.Push<int>(2); } catch (Full e) { }
    }
#endregion
    [Fact] public void Adds() => Add(null);
}
"#;
    check(
        "Shop.cs",
        text,
        expect![[r#"
        import Shop.Data ["Shop", "Data"]
        Class Cart 3-18
        Method Cart.Size 6-6
        Method Cart.Cart 8-8
        Method Cart.Add 9-15
        Test Cart.Adds 17-17
        4: Plain const int Most = 3;
        6: Return items.Count
        7: Plain public int Plain { get; set; }
        10: Plain var stack = new Stack<int>(1);
        11: Plain stack?.Clear();
        12: For var it in items
        12: If it.N > 1 && !full
        12: Jump continue;
        12: Throw throw new Full();
        13: Switch item.Kind
        13: Case 1
        13: Plain Log($"{Name(1)}");
        13: Jump break;
        13: Case default
        13: Return return;
        14: Try
        14: Plain items.Push<int>(2);
        14: Catch Full e
        17: Return Add(null)
        calls Stack stack>Clear Full Log Name items>Push Add
    "#]],
    );
}

#[test]
fn kotlin() {
    let text = r#"package shop
import shop.data.Item as Thing
class Cart(val stock: Stock) : Base() {
    val size: Int get() = items.size
    companion object {
        fun empty() = Cart(Stock())
    }
    fun add(item: Thing) {
        for (it in items) { if (it.n > 1 && !full()) continue else throw Full() }
        when (item.kind) {
            1 -> stock?.take(1)
            else -> { return }
        }
        do { n += 1 } while (n < 3)
        try { Column { row -> Text("${name(row)}") } } catch (e: Full) { }
    }
    @Test fun `adds one`() { add(1) }
}
fun Stock.clear() { }
"#;
    check(
        "Cart.kt",
        text,
        expect![[r#"
        import shop.data.Item ["shop", "data", "Item", "Thing"]
        Class Cart 3-18
        Method Cart.size 4-4
        Method Cart.empty 6-6
        Method Cart.add 8-16
        Test Cart.adds one 17-17
        Method Stock.clear 19-19
        4: Return items.size
        6: Return Cart(Stock())
        9: For it in items
        9: If it.n > 1 && !full()
        9: Jump continue
        9: Throw throw Full()
        10: Switch item.kind
        11: Case 1
        11: Plain stock?.take(1)
        12: Case
        12: Return return
        14: While n < 3
        14: Plain n += 1
        15: Try
        15: Plain Column { row ->
        15: Plain Text("${name(row)}")
        15: Catch e: Full
        17: Plain add(1)
        calls Cart Stock full Full stock>take Column Text name add
    "#]],
    );
}

#[test]
fn swift() {
    let text = r#"import SwiftUI
struct CartView: View {
    let most = 3
    var body: some View { Text("a").bold() }
}
extension Cart: Codable {
    init(n: Int) { self.n = 1 + count(n) }
    func add(_ item: Item) throws {
        guard let first = items[0] else { return }
        for it in items { if it.n > 1 && !full { continue } else { throw Full() } }
        switch item { case .one: stock?.take(1)
        default: break }
        repeat { n += 1 } while n < 3
        do { try save { done in log(done) } } catch { }
    }
    func testAdds() { add(1) }
}
"#;
    check(
        "CartTests.swift",
        text,
        expect![[r#"
        import SwiftUI ["SwiftUI"]
        Class CartView 2-5
        Method CartView.body 4-4
        Scope Cart 6-17
        Method Cart.init 7-7
        Method Cart.add 8-15
        Test Cart.testAdds 16-16
        3: Plain let most = 3
        4: Plain Text("a").bold()
        7: Plain self.n = 1 + count(n)
        9: If guard let first = items[0] else
        9: Return return
        10: For it in items
        10: If it.n > 1 && !full
        10: Jump continue
        10: Throw throw Full()
        11: Switch item
        11: Case .one
        11: Plain stock?.take(1)
        12: Case default
        12: Jump break
        13: While n < 3
        13: Plain n += 1
        14: Try
        14: Plain try save { done in
        14: Plain log(done)
        14: Catch
        16: Plain add(1)
        calls Text("a")>bold Text count Full stock>take save log add
    "#]],
    );
}

#[test]
fn dart() {
    let text = r#"import 'package:shop/item.dart' as shop;
class Cart extends Base with Sized {
  final most = 3;
  const Cart.empty();
  int get size => items.length;
  void add(Item? item) {
    for (var it in items) { if (it.n > 1 && !full) continue; }
    switch (item) { case 1: stock?.take(const Count(1)); default: return; }
    try { items..clear(); } on Full catch (e) { rethrow; }
  }
}
void main() {
  group('cart', () { test('adds one', () { Cart.empty().add(null); }); });
}
"#;
    check(
        "cart_test.dart",
        text,
        expect![[r#"
        import package:shop/item.dart ["shop"]
        Class Cart 2-11
        Method Cart.empty 4-4
        Method Cart.size 5-5
        Method Cart.add 6-10
        Function main 12-14
        Scope main.cart 13-13
        Test main.cart.adds one 13-13
        3: Plain final most = 3;
        5: Return items.length
        7: For var it in items
        7: If it.n > 1 && !full
        7: Jump continue;
        8: Switch item
        8: Case 1
        8: Plain stock?.take(const Count(1));
        8: Case default
        8: Return return;
        9: Try
        9: Plain items..clear();
        9: Catch e
        9: Throw rethrow;
        13: Plain Cart.empty().add(null);
        calls stock>take Count …>clear group test Cart.empty()>add Cart>empty
    "#]],
    );
}

#[test]
fn php() {
    let text = r#"<h1>Cart</h1><?php
namespace Shop;
use Shop\Data\Item;
require_once __DIR__ . '/db.php';
class Cart extends Base {
    public function add(Item $item) {
        foreach ($this->items as $it) { if ($it > 1 && !$full) continue; elseif ($case) throw new Full(); }
        try { $this->stock->take(1); } catch (Full $e) { Log::write($e); }
    }
    public function testAdds() { parent::add(null); }
}
$twice = fn($n) => $n * 2;
if ($_GET['a']): ?> <b><?= escape($a) ?></b> <?php endif;
"#;
    check(
        "CartTest.php",
        text,
        expect![[r#"
        import Shop\Data\Item ["Shop", "Data", "Item"]
        import /db.php ["__DIR__"]
        Class Cart 5-11
        Method Cart.add 6-9
        Test Cart.testAdds 10-10
        Function $twice 12-12
        4: Plain require_once __DIR__ . '/db.php';
        7: For $this->items as $it
        7: If $it > 1 && !$full
        7: Jump continue;
        7: If $case
        7: Throw throw new Full();
        8: Try
        8: Plain $this->stock->take(1);
        8: Catch Full $e
        8: Plain Log::write($e);
        10: Plain parent::add(null);
        12: Return $n * 2
        13: If $_GET['a']
        13: Plain escape($a)
        calls Full $this->stock>take Log>write parent>add escape
    "#]],
    );
}

#[test]
fn r() {
    let text = r#"library(dplyr)
source("stock.R")
add.item <- function(cart, n = 1) {
  for (i in 1:3) { if (n > 1 && !full) next else stop("full", call. = FALSE) }
  stop <- 3
  cart$take(n) |> dplyr::filter()
  return(cart)
}
Cart <- R6Class("Cart", public = list(size = function() length(self$items)))
test_that("adds one", { expect_equal(add.item(1), 2) })
"#;
    check(
        "test-cart.R",
        text,
        expect![[r#"
        import dplyr []
        import stock.R []
        Function add.item 3-8
        Class Cart 9-9
        Method Cart.size 9-9
        Test adds one 10-10
        1: Plain library(dplyr)
        2: Plain source("stock.R")
        4: For i in 1:3
        4: If n > 1 && !full
        4: Jump next
        4: Throw stop("full", call. = FALSE)
        5: Plain stop <- 3
        6: Plain cart$take(n) |> dplyr::filter()
        7: Return return(cart)
        9: Return length(self$items)
        10: Plain expect_equal(add.item(1), 2)
        calls stop cart>take dplyr>filter R6Class list length test_that expect_equal add.item
    "#]],
    );
}

#[test]
fn matlab() {
    let text = r#"classdef Cart < handle
    methods
        function total = add(obj, prices)
            [total, rest] = split(prices(1)');
            error = total(2);
            for i = 1:3
                if i > 1 && ~rest(i)
                    continue
                elseif full(i)
                    error('full');
                end
            end
            switch total
                case 1
                    obj.stock.take(1);
                otherwise
                    hold on
            end
        end
    end
    methods (Test)
        function adds(test)
            try, add(1); catch e, end
        end
    end
end
"#;
    check(
        "Cart.m",
        text,
        expect![[r#"
        Class Cart 1-26
        Method Cart.add 3-19
        Test Cart.adds 22-24
        4: Plain [total, rest] = split(prices(1)')
        5: Plain error = total(2)
        6: For i = 1:3
        7: If i > 1 && ~rest(i)
        8: Jump continue
        9: If full(i)
        10: Throw error('full')
        13: Switch total
        14: Case 1
        15: Plain obj.stock.take(1)
        16: Case otherwise
        17: Plain hold on
        23: Try
        23: Plain add(1)
        23: Catch e
        calls split full obj.stock>take hold add
    "#]],
    );
}

#[test]
fn objective_c_is_not_matlab() {
    let text = r#"#import "Cart.h"
int n = 1;
"#;
    check(
        "Cart.m",
        text,
        expect![[r#"
        2: Plain int n = 1;
        calls
    "#]],
    );
}

#[test]
fn verilog() {
    let text = r#"`timescale 1ns / 1ps
`include "codes.vh"
module alu #(parameter N = 8) (input clk, input [N-1:0] a, output reg [N-1:0] y);
  (* keep *) wire carry;
  adder #(.N(N)) add0 (.a(a), .y(low(a)));
  function automatic [3:0] low(input [7:0] v); return v[3:0]; endfunction
  always @(posedge clk) begin : step
    if (a <= 8'hF0) y <= 0;
    else case (a)
      `ADD, 2'b01: y <= a + 1;
      default: ;
    endcase
  end
endmodule
module alu_tb;
  alu unit (clk, a, y);
  initial forever #5 clk = ~clk;
endmodule
"#;
    check(
        "alu.sv",
        text,
        expect![[r#"
        import codes.vh []
        Function alu 3-14
        Function alu.low 6-6
        Test alu_tb 15-18
        4: Plain wire carry;
        5: Plain adder #(.N(N)) add0 (.a(a), .y(low(a)));
        6: Return return v[3:0];
        7: Plain always @(posedge clk)
        8: If a <= 8'hF0
        8: Plain y <= 0;
        9: Switch a
        10: Case `ADD, 2'b01
        10: Plain y <= a + 1;
        11: Case default
        16: Plain alu unit (clk, a, y);
        17: Plain initial
        17: While forever
        17: Plain #5 clk = ~clk;
        calls adder low alu
    "#]],
    );
}

#[test]
fn sql() {
    let text = r#"-- Orders; with their lines.
CREATE TABLE IF NOT EXISTS shop.`orders` (
  id INT PRIMARY KEY,
  buyer VARCHAR(20) REFERENCES users(id)
) ENGINE=InnoDB;
create view [dbo].[big] as select * from orders where id > 3
GO
DELIMITER $$
CREATE DEFINER=`root`@`localhost` PROCEDURE take(IN n INT)
BEGIN
  IF n < 0 THEN SIGNAL SQLSTATE '45000';
  ELSE UPDATE orders SET id = CASE WHEN n THEN 1 END;
  END IF;
END$$
DELIMITER ;
CREATE FUNCTION stamp() RETURNS trigger AS $$ BEGIN RETURN NEW; END; $$ LANGUAGE plpgsql;
CREATE TRIGGER stamped BEFORE UPDATE ON orders FOR EACH ROW EXECUTE FUNCTION stamp();
INSERT INTO orders VALUES (1, 'it''s; fine');
"#;
    check(
        "shop.sql",
        text,
        expect![[r#"
        Class orders 2-5
        Class big 6-6
        Function take 9-14
        Function stamp 16-16
        Function stamped 17-17
        3: Plain id INT PRIMARY KEY
        4: Plain buyer VARCHAR(20) REFERENCES users(id)
        6: Plain select * from orders where id > 3
        11: If n < 0
        11: Throw SIGNAL SQLSTATE '45000';
        12: Plain UPDATE orders SET id = CASE WHEN n THEN 1 END;
        16: Return RETURN NEW;
        16: Plain LANGUAGE plpgsql;
        17: Plain EXECUTE FUNCTION stamp();
        18: Plain INSERT INTO orders VALUES (1, 'it''s; fine');
        calls users orders orders orders stamp orders
    "#]],
    );
}

#[test]
fn scripts_in_a_page() {
    let text = r#"<script src="https://example.com/vue.js"></script>
<SCRIPT defer src='js/stock.js?v=2'></SCRIPT>
<!-- <script>old();</script> -->
<script type="application/json">{"a": 1}</script>
<p>if (no) code();</p>
<script>
function add() { take(1); }
</script>
"#;
    check(
        "cart.html",
        text,
        expect![[r#"
        import ./js/stock.js []
        Function add 7-7
        7: Plain take(1);
        calls take
    "#]],
    );
}

#[test]
fn chunks_of_a_report() {
    let text = r#"Prose with f(x).

```{r setup, echo=FALSE}
twice <- function(x) x * 2
```

```
not(code)
```

```{r}
twice(1)
```
"#;
    check(
        "lab.Rmd",
        text,
        expect![[r#"
        Function twice 4-4
        4: Return x * 2
        12: Plain twice(1)
        calls twice
    "#]],
    );
}
