use expect_test::expect;

use crate::check;

#[test]
fn python() {
    let text = r#"import os, a.b as c
from .util import escape
LIMIT = 3
class Box:
    @route("/x")
    def put(self, n):
        """Text."""
        if (n < 0):  # why
            raise ValueError(f"{escape(n)}")
        elif n > LIMIT: return
        try:
            with open(n) as f:
                self.items.append(f)
        except (OSError, KeyError) as e:
            pass
def test_put():
    for i in range(3):
        assert Box().put(i)
"#;
    check(
        "tests/test_a.py",
        text,
        expect![[r#"
        import os ["os", "a", "b", "c"]
        import a.b ["os", "a", "b", "c"]
        import .util ["util", "escape"]
        Class Box 4-15
        Method Box.put 6-15
        Test test_put 16-18
        3: Plain LIMIT = 3
        8: If n < 0
        9: Throw raise ValueError(f"{escape(n)}")
        10: If n > LIMIT
        10: Return return
        11: Try
        12: Plain with open(n) as f:
        13: Plain self.items.append(f)
        14: Catch (OSError, KeyError) as e
        15: Plain pass
        17: For i in range(3)
        18: Plain assert Box().put(i)
        calls route ValueError escape open self.items>append range Box()>put Box
    "#]],
    );
}

#[test]
fn javascript() {
    let text = r"import { a as b } from './a';
const fs = require('fs');
export const twice = x => x * 2;
class A { run() { do { this.n++; } while (this.n < 3); } }
app.get('/items', (req, res) => { switch (req.kind) { case 1: res.send(<List />); break; } });
describe('A', () => {
  it.each([1])('runs %d', async () => { items.forEach(x => { expect(x).toBe(1); }); });
});
";
    check(
        "a.js",
        text,
        expect![[r#"
        import ./a ["a", "b"]
        import fs ["fs"]
        Function twice 3-3
        Class A 4-4
        Method A.run 4-4
        Function GET /items 5-5
        Scope A 6-8
        Test A.runs %d 7-7
        2: Plain const fs = require('fs');
        3: Return x * 2
        4: While this.n < 3
        4: Plain this.n++;
        5: Switch req.kind
        5: Case 1
        5: Plain res.send(<List />);
        5: Jump break;
        7: Plain items.forEach(x => {
        7: Plain expect(x).toBe(1);
        calls app>get res>send List describe it>each items>forEach expect(x)>toBe expect
    "#]],
    );
}

#[test]
fn tsx() {
    let text = r"interface Props { n: number }
export function View({ n }: Props) {
  const save = useCallback(async () => { try { await put<string>(n); } catch (e) { warn(e); } }, []);
  return <div>{n}</div>;
}
";
    check(
        "a.tsx",
        text,
        expect![[r#"
        Class Props 1-1
        Function View 2-5
        Function View.save 3-3
        1: Plain n: number
        3: Try
        3: Plain await put<string>(n);
        3: Catch e
        3: Plain warn(e);
        4: Return return <div>{n}</div>;
        calls useCallback warn
    "#]],
    );
}

#[test]
fn java() {
    let text = r"package a;
import java.util.*;
class StackTest {
  static final int MAX = 0x10;
  StackTest() { items = new ArrayList<>(); }
  @Test void pops() {
    for (int i = 0; i <= MAX; i++) if (full()) break; else items.add(i);
    switch (n) { case 1 -> run(); default -> { throw new Error(); } }
    switch (n) { case 1: run(); }
  }
}
";
    check(
        "src/StackTest.java",
        text,
        expect![[r#"
        import java.util.* ["java", "util"]
        Class StackTest 3-11
        Method StackTest.StackTest 5-5
        Test StackTest.pops 6-10
        4: Plain static final int MAX = 0x10;
        5: Plain items = new ArrayList<>();
        7: For int i = 0; i <= MAX; i++
        7: If full()
        7: Jump break;
        7: Plain items.add(i);
        8: Switch n
        8: Case 1
        8: Plain run();
        8: Case default
        8: Throw throw new Error();
        9: Switch n
        9: Case 1
        9: Plain run();
        calls ArrayList full items>add run Error run
    "#]],
    );
}

#[test]
fn c() {
    let text = r"#include <stdio.h>
#define SIZE 10
struct node { struct node *next; };
static struct node *last(struct node *n) {
  while (n->next != NULL) n = n->next;
  return n;
}
";
    check(
        "a.c",
        text,
        expect![[r#"
        import stdio.h []
        Class node 3-3
        Function last 4-7
        2: Plain #define SIZE 10
        3: Plain struct node *next;
        5: While n->next != NULL
        5: Plain n = n->next;
        6: Return return n;
        calls
    "#]],
    );
}

#[test]
fn cpp() {
    let text = r#"#include "stack.h"
namespace lab { template <class T> T &Stack<T>::top() { return items.back(); } }
TEST(Stack, Pops) { for (auto x : all) EXPECT_EQ(lab::pop(x), 1); }
TEST_CASE("it pushes", "[stack]") { REQUIRE(push(1)); }
"#;
    check(
        "a_test.cpp",
        text,
        expect![[r#"
        import stack.h []
        Scope lab 2-2
        Method lab.Stack.top 2-2
        Test Stack.Pops 3-3
        Test it pushes 4-4
        2: Return return items.back();
        3: For auto x : all
        3: Plain EXPECT_EQ(lab::pop(x), 1);
        4: Plain TEST_CASE("it pushes", "[stack]")
        4: Plain REQUIRE(push(1));
        calls items>back EXPECT_EQ lab>pop TEST_CASE REQUIRE push
    "#]],
    );
}

#[test]
fn go() {
    let text = r#"package a
import ( "fmt"; h "net/http" )
type Stack struct { n int }
func (s *Stack) Pop() error {
	if err := s.check(); err != nil { return err }
	for i := 0; i < s.n; i++ { fmt.Println(i) }
	switch s.n { case 1: s.n-- }
	return nil
}
func TestPop(t *testing.T) { New().Pop() }
"#;
    check(
        "a_test.go",
        text,
        expect![[r#"
        import fmt []
        import net/http ["h"]
        Class Stack 3-3
        Method Stack.Pop 4-9
        Test TestPop 10-10
        3: Plain n int
        5: If err := s.check(); err != nil
        5: Return return err
        6: For i := 0; i < s.n; i++
        6: Plain fmt.Println(i)
        7: Switch s.n
        7: Case 1
        7: Plain s.n--
        8: Return return nil
        10: Plain New().Pop()
        calls s>check fmt>Println New()>Pop New
    "#]],
    );
}

#[test]
fn rust() {
    let text = r"use std::{fs, io};
impl<T> Stack<T> {
    fn pop(&mut self) -> u32 {
        if self.n == 0 { return 0; }
        match self.n { 1 => Vec::new(), _ => { self.n -= 1; } }
        self.n + 1
    }
}
#[cfg(test)]
mod tests {
    #[test]
    fn pops() { assert_eq!(stack.pop(), size(1)); }
}
";
    check(
        "a.rs",
        text,
        expect![[r#"
        import std::{fs, io} ["std", "fs", "io"]
        Scope Stack 2-8
        Method Stack.pop 3-7
        Scope tests 10-13
        Test tests.pops 12-12
        4: If self.n == 0
        4: Return return 0;
        5: Switch self.n
        5: Case 1
        5: Plain Vec::new()
        5: Case _
        5: Plain self.n -= 1;
        6: Plain self.n + 1
        12: Plain assert_eq!(stack.pop(), size(1));
        calls Vec>new assert_eq stack>pop size
    "#]],
    );
}

#[test]
fn vue() {
    let text = r#"<template><p v-if="a > b">x</p></template>
<script setup lang="ts" generic="T extends A<B>">
function add(a: number) { return a + 1 }
</script>
"#;
    check(
        "A.vue",
        text,
        expect![[r#"
        Function add 3-3
        3: Return return a + 1
        calls
    "#]],
    );
}

#[test]
fn notebook() {
    let text = r#"{"cells": [
 {"cell_type": "markdown", "source": ["def no(): pass"]},
 {"cell_type": "code", "source": [
  "%matplotlib inline\n",
  "def mean(xs):\n",
  "    return sum(xs) / len(xs)"
 ]},
 {"cell_type": "code", "source": "x = 1\nif x:\n    !ls\n    mean([x])", "outputs": [{"text": "no()"}]},
 {"cell_type": "code", "source": "%%bash\nno()"}
]}
"#;
    check(
        "a.ipynb",
        &learntrace_base::source_text("a.ipynb", text),
        expect![[r#"
        Function mean 5-6
        6: Return return sum(xs) / len(xs)
        8: Plain x = 1
        9: If x
        11: Plain mean([x])
        calls sum len mean
    "#]],
    );
}

#[test]
fn a_language_without_a_grammar() {
    let text = r#"int Find(int x) { /* a
  comment */
    if (x <= 1.5) { // why
        return "a // b";
    } else if (x == 2)
        x++;
}
"#;
    check(
        "A.groovy",
        text,
        expect![[r#"
        1: Plain int Find(int x) {
        3: If x <= 1.5
        4: Return return "a // b";
        5: If x == 2
        6: Plain x++;
        calls
    "#]],
    );
}

#[test]
fn broken_code() {
    let text = r"def good(a):
    return a
def bad(a:
    if a ==
class Later:
    def fine(self): return 1
";
    check(
        "a.py",
        text,
        expect![[r#"
        Function good 1-2
        2: Return return a
        3: Plain def bad(a: if a == class Later: def fine(self): return 1
        calls fine
    "#]],
    );
}

#[test]
fn a_closure_that_answers_a_route_is_named_for_it() {
    let names = |path, text| {
        let outline = learntrace_syntax::Outliner::default().outline(path, text);
        Vec::from_iter(outline.definitions.iter().map(|it| it.name.clone()))
    };
    let sharp =
        "app.MapPost(\"loans\", () => { Lend(); });\ncache.Get(\"key\", () => { Load(); });";
    assert_eq!(names("a.cs", sharp), ["POST /loans"]);
    let go = "package a\nfunc main() {\n\tr.GET(\"/books\", func(c *C) { list(c) })\n\tgo func() { run() }()\n}";
    assert_eq!(names("a.go", go), ["main", "GET /books"]);
    let php = "<?php\nRoute::delete('/loans', function () { end_loan(); });";
    assert_eq!(names("a.php", php), ["DELETE /loans"]);
}
