//! Invented output in each runner's format, and all that should be read from it.

pub const CASES: &[(&str, &str)] = &[
    (
        "===== test session starts =====
tests\\test_stock.py::test_add PASSED [ 50%]
tests\\test_stock.py::TestTake::test_last[a - b] FAILED [100%]
===== FAILURES =====
_____ TestTake.test_last[a - b] _____
E   assert 1 == 0
tests\\test_stock.py:9: AssertionError
----- Captured stdout call -----
9 passed in 0.01s
===== short test summary info =====
FAILED tests/test_stock.py::TestTake::test_last[a - b] - assert 1 == 0
===== 1 failed, 1 passed in 0.05s =====",
        "pytest Failed 1/1/0/0
Passed tests/test_stock.py::test_add = test_add
Failed tests/test_stock.py::TestTake::test_last[a - b] = test_last @ tests/test_stock.py:9 assert 1 == 0",
    ),
    (
        "===== test session starts =====\ntest_a.py ..\n!!!!! KeyboardInterrupt !!!!!\n===== 2 passed in 9.00s =====",
        "pytest Incomplete 2/0/0/0",
    ),
    (
        "test_add (shop.StockTest) ... ok
test_take (shop.StockTest) ... FAIL
======
FAIL: test_take (shop.StockTest)
------
Traceback (most recent call last):
  File \"C:\\Users\\Li Ming\\shop\\shop.py\", line 7, in test_take
AssertionError: 1 != 0
------
Ran 2 tests in 0.001s
FAILED (failures=1)",
        "unittest Failed 1/1/0/0
Passed shop.StockTest.test_add = test_add
Failed shop.StockTest.test_take = test_take @ shop.py:7 AssertionError: 1 != 0",
    ),
    (
        "FAIL src/stock.test.js
  stock
    √ adds (2 ms)
    × takes (3 ms)
  ● stock › takes
    expect(received).toBe(expected)
      at Object.toBe (src/stock.test.js:4:20)
Test Suites: 1 failed, 1 total
Tests:       1 failed, 1 passed, 2 total",
        "jest Failed 1/1/0/0
Passed stock › adds = adds
Failed stock › takes = takes @ src/stock.test.js:4 expect(received).toBe(expected)",
    ),
    ("PASS a.test.js\nTest Suites: 1 passed, 1 of 3 total\nTests:       2 passed, 2 total", "jest Incomplete 2/0/0/0"),
    (
        " RUN  v3.0.1 /shop
 FAIL  stock.test.ts > takes
AssertionError: expected 1 to be 0
 ❯ stock.test.ts:4:9
⎯⎯[1/1]⎯
 Test Files  1 failed (1)
      Tests  1 failed | 1 passed (2)
   Duration  1s",
        "vitest Failed 1/1/0/0
Failed stock.test.ts > takes = takes @ stock.test.ts:4 AssertionError: expected 1 to be 0",
    ),
    (
        "  stock
    ✔ adds
    1) takes
  1 passing (5ms)
  1 failing
  1) stock
       takes:
     Error: too few
      at Context.<anonymous> (test/stock.js:4:9)",
        "mocha Failed 1/1/0/0
Passed stock adds = adds
Failed stock takes = takes @ test/stock.js:4 Error: too few",
    ),
    (
        "▶ stock
  ✖ takes (1.5ms)
✖ stock (2.5ms)
ℹ tests 1
ℹ pass 0
ℹ fail 1
ℹ duration_ms 40.1
✖ failing tests:
test at stock.test.js:3:3
✖ takes (1.5ms)
  Error: too few
      at TestContext.<anonymous> (/shop/stock.test.js:4:9)",
        "node-test Failed 0/1/0/0\nFailed stock > takes = takes @ stock.test.js:4 Error: too few",
    ),
    (
        "1..3\nok 1 - adds\nok 2 - sorts # SKIP later\nnot ok 3 - takes\n# too few",
        "tap Failed 1/1/0/1\nPassed adds = adds\nSkipped sorts = sorts\nFailed takes = takes @ ?:? too few",
    ),
    (
        "running 2 tests
test stock::adds ... ok
test stock::takes ... FAILED
---- stock::takes stdout ----
thread 'stock::takes' panicked at src/stock.rs:4:9:
too few
failures:
test result: FAILED. 1 passed; 1 failed; 0 ignored; 0 measured",
        "cargo-test Failed 1/1/0/0
Passed stock::adds = adds
Failed stock::takes = takes @ src/stock.rs:4 too few",
    ),
    (
        "--- FAIL: TestTake (0.00s)
    --- FAIL: TestTake/last (0.00s)
        stock_test.go:4: too few
FAIL
FAIL\tshop/stock\t0.011s
FAIL",
        "go-test Failed ?/1/0/?\nFailed TestTake/last = TestTake @ stock_test.go:4 too few",
    ),
    (
        "[==========] Running 1 test from 1 test suite.
[ RUN      ] Stock.Takes
/shop/stock_test.cc:4: Failure
Value of: take()
[  FAILED  ] Stock.Takes (0 ms)
[  PASSED  ] 0 tests.
[  FAILED  ] 1 test, listed below:",
        "googletest Failed 0/1/0/0\nFailed Stock.Takes = Takes @ stock_test.cc:4 Value of: take()",
    ),
    (
        "Test project /shop/build
1/2 Test #1: adds ......   Passed    0.01 sec
2/2 Test #2: takes .....***Exception: SegFault  0.01 sec
50% tests passed, 1 tests failed out of 2",
        "ctest Failed 1/1/0/0\nPassed adds = adds\nFailed takes = takes @ ?:? ?",
    ),
    (
        "> Task :app:test
StockTest > takes() FAILED
    java.lang.AssertionError at StockTest.java:4
3 tests completed, 1 failed
> Task :app:test FAILED
BUILD FAILED in 3s",
        "gradle Failed 2/1/0/0
Failed StockTest > takes() = takes @ StockTest.java:4 java.lang.AssertionError at StockTest.java:4",
    ),
    ("..\n!!!!! KeyboardInterrupt !!!!!\ntest_a.py:7: KeyboardInterrupt\n2 passed in 9.00s", "pytest Incomplete 2/0/0/0"),
("===== test session starts =====\n<Function test_a>\n===== 1 test collected in 0.01s =====", "pytest NoTests 0/0/0/0"),
("  stock\n    ✔ adds\n^C\n  1 passing (5ms)", "mocha Incomplete 1/0/0/0\nPassed stock adds = adds"),
("<testsuite><testcase name=\"adds\"/><testcase time=\"0.000\"/></testsuite>", "junit-xml Incomplete 1/0/0/0\nPassed adds = adds"),
("> Task :test NO-SOURCE\nBUILD SUCCESSFUL in 1s", "gradle NoTests 0/0/0/0"),
    (
        "[INFO]  T E S T S
[INFO] Running shop.AddTest
[INFO] Tests run: 1, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.1 s -- in shop.AddTest
[INFO] Running shop.StockTest
[ERROR] Tests run: 1, Failures: 1, Errors: 0, Skipped: 0, Time elapsed: 0.1 s <<< FAILURE! -- in shop.StockTest
[ERROR] shop.StockTest.takes -- Time elapsed: 0.01 s <<< FAILURE!
org.opentest4j.AssertionFailedError: too few
\tat org.junit.jupiter.api.Assertions.fail(Assertions.java:138)
\tat shop.StockTest.takes(StockTest.java:4)
[INFO] Results:
[ERROR] Tests run: 2, Failures: 1, Errors: 0, Skipped: 0
[INFO] BUILD FAILURE",
        "maven-surefire Failed 1/1/0/0
Failed shop.StockTest.takes = takes @ StockTest.java:4 org.opentest4j.AssertionFailedError: too few",
    ),
    ("JUnit version 4.13\n.I.\nTime: 0.01\nOK (2 tests)", "junit4 Passed 2/0/0/1"),
    (
        "└─ JUnit Jupiter ✔
   └─ StockTest ✔
      └─ last one ✘ too few
Failures (1):
  JUnit Jupiter:StockTest:last one
    MethodSource [className = 'StockTest', methodName = 'takes', methodParameterTypes = '']
    => java.lang.AssertionError: too few
       StockTest.takes(StockTest.java:4)
[         0 tests successful      ]
[         1 tests failed          ]",
        "junit5-console Failed 0/1/0/0
Failed StockTest > last one = takes @ StockTest.java:4 java.lang.AssertionError: too few",
    ),
    (
        "Test run for C:\\shop\\Shop.dll (.NETCoreApp,Version=v8.0)
  失败 Shop.StockTests.Takes [4 ms]
  错误消息:
   too few, token=abcd1234efgh5678
     at Shop.StockTests.Takes() in C:\\Users\\li\\shop\\StockTests.cs:line 4
失败!  - 失败:     1，通过:     2，已跳过:     0，总计:     3",
        "dotnet-test Failed 2/1/0/0
Failed Shop.StockTests.Takes = Takes @ StockTests.cs:4 too few, token=[secret]",
    ),
    (
        "<testsuite name=\"s\">
<testcase classname=\"Stock\" name=\"adds\"/>
<testcase classname=\"Stock\" name=\"takes\"><failure>1 &lt; 2
at Stock.takes(Stock.java:4)</failure></testcase>
</testsuite>",
        "junit-xml Failed 1/1/0/0\nPassed Stock.adds = adds\nFailed Stock.takes = takes @ Stock.java:4 1 < 2",
    ),
    (
        "<testsuite name=\"pytest\" failures=\"1\"><testcase name=\"test_add\"/><testcase name=\"test_add\"/>
<testcase name=\"test_take\"/><testcase name=\"test_take\"><failure message=\"too few\"/></testcase></testsuite>",
        "pytest Failed 1/1/0/0\nPassed test_add = test_add\nFailed test_take = test_take @ ?:? too few",
    ),
    (
        "<testsuite name=\"StockTest\" file=\"/shop/StockTest.php\" tests=\"1\">
<testcase name=\"testTake with data set #0\" classname=\"StockTest\"><failure>StockTest::testTake with data set #0
too few
/shop/StockTest.php:4</failure></testcase></testsuite>",
        "phpunit Failed 0/1/0/0\nFailed StockTest.testTake with data set #0 = testTake @ StockTest.php:4 too few",
    ),
    ("# shop/stock\nstock.go:3:2: undefined: n\nFAIL\tshop/stock [build failed]\nFAIL", "go-test DidNotRun 0/0/0/0"),
    (
        "FAIL\tshop/cart [build failed]\n=== RUN   TestAdd\n--- PASS: TestAdd (0.00s)\nPASS\nok  \tshop/stock\t0.011s\nFAIL",
        "go-test Failed 1/0/1/0\nPassed TestAdd = TestAdd\nError shop/cart = shop/cart",
    ),
    (
        "    C:\\Users\\Li Ming\\shop\\StockTests.cs(4): error TESTERROR:
      Shop.StockTests.Takes(n: 1) (< 1ms): 错误消息: too few
测试摘要: 总计: 4, 失败: 1, 成功: 2, 已跳过: 1, 持续时间: 0.9 秒",
        "dotnet-test Failed 2/1/0/1\nFailed Shop.StockTests.Takes(n: 1) = Takes @ StockTests.cs:4 too few",
    ),
    (
        "PHPUnit 11.1.0 by Sebastian Bergmann and contributors.
.EFSIR
There was 1 error:
1) Tests\\StockTest::testAdd
TypeError: not a number
/shop/vendor/lib/Money.php:80
/shop/src/Stock.php:9
--
There was 1 failure:
1) Tests\\StockTest::testTake with data set \"last one\" (1)
too few
C:\\Users\\Li Ming\\shop\\StockTest.php:4
--
There was 1 risky test:
1) Tests\\StockTest::testSort
This test did not perform any assertions
ERRORS!
Tests: 6, Assertions: 2, Errors: 1, Failures: 1, Skipped: 1, Incomplete: 1, Risky: 1.",
        "phpunit Failed 2/1/1/1
Error Tests\\StockTest::testAdd = testAdd @ Stock.php:9 TypeError: not a number
Failed Tests\\StockTest::testTake with data set \"last one\" = testTake @ StockTest.php:4 too few",
    ),
    ("PHPUnit 9.5.0 by Sebastian Bergmann and contributors.\n..\nOK (2 tests, 1 assertion)", "phpunit Passed 2/0/0/0"),
    ("PHPUnit 9.5.0 by Sebastian Bergmann and contributors.\nNo tests executed!", "phpunit NoTests 0/0/0/0"),
    (
        "PHPUnit 9.5.0 by Sebastian Bergmann and contributors.
Stock (Tests\\Stock)
 ✔ Adds
 ✘ Takes last
   │
   │ too few
   │ /shop/StockTest.php:4
FAILURES!
Tests: 2, Assertions: 2, Failures: 1.",
        "phpunit Failed 1/1/0/0\nPassed Stock > Adds = Adds\nFailed Stock > Takes last = Takes last @ StockTest.php:4 too few",
    ),
    (
        "   FAIL  Tests\\StockTest
  ✓ adds      0.01s
  ⨯ takes the last one      0.02s
   FAILED  Tests\\StockTest > takes the la…   Error
  too few
  at tests\\StockTest.php:4
  Tests:    1 failed, 1 passed (2 assertions)
  Duration: 0.30s",
        "phpunit Failed 1/1/0/0
Passed Tests\\StockTest > adds = adds
Failed Tests\\StockTest > takes the last one = takes the last one @ tests/StockTest.php:4 too few",
    ),
    (
        "00:00 +0: loading test/stock_test.dart
00:00 +0: stock adds
00:00 +1: stock sorts
  Skip: later
00:00 +1 ~1: stock takes
00:00 +1 ~1 -1: stock takes [E]
  Expected: <0>
    Actual: <1>
  package:matcher/src/expect.dart 9:3  expect
  test/stock_test.dart 4:5  main.<fn>
00:00 +1 ~1 -1: Some tests failed.",
        "dart-test Failed 1/1/0/1
Skipped stock sorts = stock sorts
Failed stock takes = stock takes @ test/stock_test.dart:4 Expected: <0>
Passed stock adds = stock adds",
    ),
    (
        "00:02 +3: C:/Users/li/shop/test/page_test.dart: shows stock
══╡ EXCEPTION CAUGHT BY FLUTTER TEST FRAMEWORK ╞══
The following TestFailure was thrown running a test:
Expected: one widget
#3  expect (package:flutter_test/src/widget_tester.dart:9:3)
#4  main.<anonymous closure> (file:///C:/Users/li/shop/test/page_test.dart:4:5)
00:02 +3 -1: C:/Users/li/shop/test/page_test.dart: shows stock [E]
  Test failed. See exception logs above.
00:02 +3 -1: Some tests failed.",
        "dart-test Failed 3/1/0/0\nFailed page_test.dart: shows stock = shows stock @ page_test.dart:4 Expected: one widget",
    ),
    (
        "00:00 +0 -1: loading test/a_test.dart [E]
  Failed to load \"test/a_test.dart\":
  lib/a.dart:3:5: Error: Undefined name 'n'.
00:00 +0 -1: Some tests failed.",
        "dart-test DidNotRun 0/0/1/0\nError test/a_test.dart = test/a_test.dart @ lib/a.dart:3 Undefined name 'n'.",
    ),
    ("00:00 +0: adds\r00:01 +2: All tests passed!   ", "dart-test Passed 2/0/0/0"),
    (
        "java -ea com.intellij.rt.junit.JUnitStarter -ideVersion5 -junit5 shop.StockTest
java.io.IOException: caught and printed
\tat shop.Stock.load(Stock.java:20)
\tat shop.StockTest.loads(StockTest.java:30)

org.opentest4j.AssertionFailedError:
Expected :0
Actual   :1
<Click to see difference>

\tat org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:150)
\tat shop.StockTest.check(StockTest.java:40)
\tat shop.StockTest.takes(StockTest.java:4)

java.lang.NullPointerException

\tat shop.Stock.add(Stock.java:9)
\tat shop.StockTest.adds(StockTest.java:12)
\tat com.intellij.rt.junit.JUnitStarter.main(JUnitStarter.java:55)

Process finished with exit code -1",
        "intellij-junit Failed ?/1/1/?
Failed shop.StockTest.takes = takes @ StockTest.java:40 org.opentest4j.AssertionFailedError: Expected :0 Actual :1
Error shop.StockTest.adds = adds @ Stock.java:9 java.lang.NullPointerException",
    ),
    (
        "java com.intellij.rt.junit.JUnitStarter -ideVersion5 -junit4 shop.StockTest,takes\n进程已结束，退出代码为 0",
        "intellij-junit Passed ?/0/0/?\nPassed shop.StockTest.takes = takes",
    ),
    (
        "java com.intellij.rt.junit.JUnitStarter -ideVersion5 -junit5 shop.StockTest\nProcess finished with exit code -1",
        "intellij-junit Incomplete ?/0/0/?",
    ),
    (
        "===== test session starts =====
test_stock.py::test_add
test_stock.py::TestTake::test_last[1.5]
===== 1 failed, 1 passed in 0.05s =====
PASSED [ 50%]FAILED [100%]
tests\\test_stock.py:7 (TestTake.test_last[1.5])
E   assert 1 == 0
test_stock.py:9: AssertionError
Process finished with exit code 1",
        "pytest Failed 1/1/0/0
Passed test_stock.py::test_add = test_add
Failed test_stock.py::TestTake::test_last[1.5] = test_last @ test_stock.py:9 assert 1 == 0",
    ),
    (
        "===== test session starts =====
test_stock.py::test_take
test_stock.py::test_add FAILED [ 50%]
test_stock.py:3 (test_take)
E   assert 1 == 0
test_stock.py:5: AssertionError
===== 1 failed, 1 passed in 0.05s =====
Process finished with exit code 1
PASSED [100%]",
        "pytest Failed 1/1/0/0
Failed test_stock.py::test_take = test_take @ test_stock.py:5 assert 1 == 0
Passed test_stock.py::test_add = test_add",
    ),
    (
        "Launching unittests with arguments python -m unittest test_stock.py in /shop
Ran 2 tests in 0.002s
FAILED (failures=1)
Failure
Traceback (most recent call last):
  File \"/shop/test_stock.py\", line 7, in test_take
AssertionError: too few
Process finished with exit code 1",
        "unittest Failed 1/1/0/0\nFailed test_stock.test_take = test_take @ test_stock.py:7 AssertionError: too few",
    ),
    (
        "Test session starts (platform: linux)
 test_stock.py::TestAdd.test_one ✓   50% █████
――― ERROR at setup of test_take ―――
E   OSError: no shelf
test_stock.py:9: OSError
===== short test summary info =====
FAILED test_stock.py::test_take - OSError: no shelf
Results (0.05s):
       1 passed
       1 error",
        "pytest Failed 1/0/1/0
Passed test_stock.py::TestAdd::test_one = test_one
Error test_stock.py::test_take = test_take @ test_stock.py:9 OSError: no shelf",
    ),
];
