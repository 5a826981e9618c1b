//! Source files and manifests, linked into an index.

use learntrace_index::{Digest, Index, is_manifest};
use learntrace_syntax::Outliner;

use crate::{Target, parts};

const FILES: [(&str, &str); 23] = [
    (
        "a.py",
        "from . import b as c\nclass A(B):\n    @app.get('/a')\n    def f(self, x: A) -> A: self.y = x.f().f()\n",
    ),
    (
        "a.ts",
        "import d, { a as b } from '~/a';\nexport * from './a';\nconst { c } = require('./a');\nexport default class A extends B { f(x: A) { app.get('/a', x.f); } }\n",
    ),
    (
        "tsconfig.json",
        r#"{"extends": "./tsconfig", "compilerOptions": {"baseUrl": ".", "paths": {"~/*": ["*"]}}}"#,
    ),
    ("package.json", r#"{"name": "a", "bin": {"a": "a.ts"}, "main": "a.ts"}"#),
    (
        "A.java",
        "package p; import static p.A.*; class A<T> extends B { @GetMapping(\"/a\") A f(A x) { var y = new A(); y.f(x).f(x); } }\n",
    ),
    (
        "a.cpp",
        "#include \"a.cpp\"\nclass A : public B { A *f(); };\nstatic A *A::f() { A *x; x->f(); }\n",
    ),
    (
        "a.go",
        "package a\nimport b \"m\"\ntype A struct{}\nfunc (a *A) F() (*A, error) { x := b.A{}; x.F(); r.GET(\"/a\", a.F) }\n",
    ),
    ("go.mod", "module m\n"),
    (
        "src/lib.rs",
        "#[path = \"lib.rs\"] mod b;\nuse crate::{b::*, self as c};\nstruct A;\nimpl T for A { fn f(x: &A) -> Self { m!(x.f()); } }\n",
    ),
    ("Cargo.toml", "[package]\nname = \"a\"\n"),
    (
        "A.cs",
        "using X = P.A; namespace P; [Route(\"a\")] class A : B { A? x; int N => 1; [HttpGet] A F(A y) { x?.F(new A()); } }\n",
    ),
    (
        "A.kt",
        "package p\nimport p.A as B\nclass A(val x: A) : B() {\nfun f() = if (a) x.f { f() } else B()\n}\n",
    ),
    (
        "A.swift",
        "@main class A: B { var body: A { A() } }\nextension A { func f(_ x: A) { guard a else { return }; 1 + x.f(x) } }\n",
    ),
    (
        "lib/a.dart",
        "import 'package:a/a.dart' as b;\nclass A extends State<A> { A.n(); A build(A? x) => b.A.n()..build(x); }\n",
    ),
    ("pubspec.yaml", "name: a\n"),
    (
        "a.php",
        "<?php namespace P; use P\\{A as B}; require 'a.php'; class A { function f(B $x) { $x->f(new A); } } ?> a\n",
    ),
    (
        "a.R",
        "source(\"a.R\")\nf.g <- function(x) if (x) A$new() else f.g(1)\nA <- R6Class(\"A\", list(f = \\() 1))\n",
    ),
    ("a.m", "function [y, z] = a(x)\nif x(1), y = b.c.a(@a)'; end\nend\n"),
    (
        "a.v",
        "`include \"a.v\"\nmodule a #(N) (x); a b(.x(x)); always @* if (x) case (x) 1: x <= 1; endcase endmodule\n",
    ),
    (
        "a.sql",
        "create table [a] (x int references a(x));\ncreate function f() as $$ begin if f() then return 1; end if; end $$;\n",
    ),
    (
        "a.html",
        "<script src=\"a.ts\"></script><!-- a --><script type=module>function f() { f(); }</script>\n",
    ),
    ("a.qmd", "```{r}\nf <- function() f()\n```\n"),
    (
        "A.vue",
        "<template><a-b @click=\"f(1)\">好</a-b></template><script>import AB from './A.vue';\nconst s = defineStore('s', () => { function g() {} return { g }; });\nexport default { methods: { f() { this.f(); s().g(); } } };</script>\n",
    ),
];

pub const INDEX: Target = Target {
    name: "code-index",
    run: |bytes| {
        let (mut files, mut manifests, mut outliner) =
            (Vec::new(), Vec::new(), Outliner::default());
        for ((path, _), text) in FILES.iter().zip(parts::all(bytes).map(String::from_utf8_lossy)) {
            match is_manifest(path) {
                true => manifests.push((path.to_string(), text.into_owned())),
                false => files.push(Digest::of(path, &text, &mut outliner)),
            }
        }
        let index = Index::of(files, &manifests);
        assert!(index.is_sound());
        !index.calls.is_empty()
    },
    seeds: || vec![parts::join(FILES.map(|(_, text)| text))],
};

#[test]
fn every_language_is_fuzzed() {
    let has =
        |ending: &str| FILES.iter().any(|it| it.0.to_lowercase().ends_with(&format!(".{ending}")));
    let lacking = learntrace_syntax::Language::extensions().filter(|it| !has(it));
    // These share their rules with a dialect that is.
    assert_eq!(Vec::from_iter(lacking), ["js", "tsx", "c", "h", "sv"]);
}
