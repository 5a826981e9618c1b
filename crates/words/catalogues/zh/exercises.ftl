## Exercises. Each question has a `.hint`, and a worked `.example` on other code.

exercise-title = { $kind ->
        [predict] 预测输出
        [impact] 追踪影响
        [locate] 定位改动
        [order] 步骤排序
        [recall] 模拟答辩中的薄弱点：{ $name }
       *[read] 阅读代码
    }{ $difficulty ->
        [1] {" "}· 简单
        [2] {" "}· 中等
        [3] {" "}· 较难
       *[0] {""}
    }

exercise-otherwise = `{ $name }` 执行到第 { $line } 行时，`{ $code }` 不成立。接下来执行的是哪一行？
    .hint = 先遮住第 { $line } 行控制的代码块。它有对应的 `else` 吗？如果没有，就看代码块结束的位置，以及外面有没有循环。
    .example = 第 1 行开始遍历 `numbers`，第 2 行判断 `n > 0`，条件成立时执行第 3 行 `total += n`。条件不成立时跳过第 3 行；循环体里没有别的语句了，所以回到第 1 行取下一个数。
exercise-false = 不成立
exercise-jump = `{ $name }` 执行了第 { $line } 行的 `{ $code }`。接下来执行的是哪一行？
    .hint = 找到包含第 { $line } 行的最内层循环，看它的循环体在哪里结束。这条语句是结束整个循环，还是只结束这一轮？
    .example = 某个循环占第 1 到 5 行。第 3 行如果是 `continue`，就跳过第 4、5 行回到第 1 行；如果是 `break`，就离开循环，从第 6 行继续。
exercise-raises = 假设调用 `{ $name }` 出错，错误信息是 `{ $message }`。它是哪一行抛出或报告的？
    .hint = 做判断的那一行和报错的那一行不是同一行。逐个对照各处的错误信息。
    .example = 第 1 行判断 `age < 0`，成立时第 2 行抛出错误“negative age”。带这条信息的错误来自第 2 行，第 1 行只决定第 2 行是否执行。
exercise-passes = 假设调用 `{ $name }` 出错，错误信息是 `{ $message }`。当时 `{ $name }` 正执行到哪一行？
    .hint = 先找出抛出这条信息的函数，再找调用该函数的那一行。
    .example = `load` 在第 2 行调用 `read`，在第 3 行调用 `parse`。只有 `parse` 会抛出“bad header”，而且没有谁捕获它。所以错误来自第 3 行，尽管那一行没有写任何抛出语句。
exercise-assigns = 在 `{ $name }` 中，下面哪些行给 `{ $variable }` 赋值？
    .hint = 看 `{ $variable }` 在赋值号的哪一边。初始化算赋值，`+=` 和 `++` 也算。
    .example = `total = 0` 和 `total += n` 都给 `total` 赋值；`mean = total / count` 和 `total > 9` 只是读取它。
exercise-calls = 下面哪些是 `{ $name }` 直接调用的？
    .hint = 逐行看函数体，条件和实参里的调用也别漏掉。被调函数再去调用的不算。
    .example = `save` 里有一行 `write(encode(data))`，所以它调用了 `write` 和 `encode`。`write` 内部调用的 `flush` 不算 `save` 直接调用的。
exercise-callers = 下面哪些函数直接调用了 `{ $name }`？
    .hint = 注意方向：要在每个选项的函数体里找对 `{ $name }` 的调用，而不是反过来。
    .example = `checkout` 里有一行 `total = price(cart)`，所以 `checkout` 是 `price` 的调用方；被 `price` 调用的 `tax` 则不是。
exercise-tests = 下面哪些测试覆盖了 `{ $name }`（直接调用它，或调用了这里列出的、会调用它的函数）？
    .hint = 不要只看测试的名字。把它的每个调用再往下追一步，看能否到达 `{ $name }`。
    .example = `test_receipt` 调用 `checkout`，`checkout` 又调用 `price`。这个测试虽然没有提到 `price`，却会执行它，也就可能发现它的问题。
exercise-members = 下面哪些是在 `{ $name }` 中定义的？
    .hint = 在 `{ $name }` 里用到的名称，也可能定义在别处。找一找每个名称的定义行。
    .example = 某个文件导入了 `price`，并写有 `checkout(cart)` 的函数体。它定义的是 `checkout`，对 `price` 只是使用。
exercise-names = `{ $name }` 用到了下面哪些名称？
    .hint = 读一读函数头和函数体的每一行。在文件里离它很近的名称，不一定在它里面。
    .example = 函数 `area(side)` 返回 `side * side * SCALE`，它用到了 `side` 和 `SCALE`。即使紧挨着的下一个函数用了 `height`，也与它无关。
exercise-impact = 假设你改变了 `{ $name }` 的行为。下面哪些函数直接或间接调用了它，因而需要检查？
    .hint = 先找直接调用 `{ $name }` 的，再找调用这些函数的。改动只会影响调用方，不会影响被调用方。
    .example = `report` 调用 `checkout`，`checkout` 调用 `price`，`price` 调用 `tax`。改动 `price` 会影响 `checkout`，进而影响 `report`，而 `tax` 不受影响。
exercise-files = 本项目有一次提交的说明是“{ $need }”。它改动了下面哪些文件？
    .hint = 想想每个文件负责什么：这个需求是要改变它的职责，还是只用到它？
    .example = 对于“拒绝空购物车”，负责校验订单的文件必须改；保存商品的文件只是被校验用到，不用改。
exercise-functions = 本项目有一次提交的说明是“{ $need }”。它改动了下面哪些函数？
    .hint = 想想这个行为是在哪里决定的。只负责传递数据的函数通常不用改。
    .example = 对于“价格精确到分”，计算金额的 `price` 必须改；`print_receipt` 只是显示传给它的内容。
exercise-order = 下面这些步骤都在 `{ $name }` 的路径上，一步引出下一步。它们按什么顺序发生？
    .hint = 先找出不由其他任何一步引起的那一步，再看它的代码调用了什么、发出了什么，顺着往下排。
    .example = 点击“借书”触发 `submit`，它发出 `POST /loans`。服务器先检查是谁在请求，再执行接口函数；接口函数调用 `lend`，最后写入 `loans` 表。
exercise-predict = 不看结果，你能说出 `{ $name }` 会怎样运行吗？为了出这道题，LearnTrace 会用能走到不同分支的输入运行这里列出的代码，不运行其他任何内容。
    .example = 先是 `total = 0`，然后对 `[2, 5]` 里的每个 `n` 执行 `total += n`，最后 `return total`。每执行一行就记下 `total`：0、2、7。最后的值就是答案。
exercise-returned = `{ $call }` 的结果是什么？
    .hint = 每当有变量改变就把它记下来。遇到条件，先代入真实的值判断，再看对应的代码块。
exercise-printed = `{ $call }` 会打印什么？
    .hint = 一列记变量，一列记输出。除非另有指定，每次打印都会换行。
exercise-changed = 执行 `{ $call }` 之后，作为 `{ $first }` 传入的值变成了什么？
    .hint = 函数操作的就是传入的那个对象本身。每改动一次，就把它完整地重写一遍。
exercise-write-value = 请按 { $language ->
        [python] Python 的写法填写，如 `42`、`"text"`、`[1, 2]` 或 `None`
       *[script] JavaScript 的写法填写，如 `42`、`"text"`、`[1, 2]` 或 `undefined`
    }。如果会抛出异常，请写异常的类型。
exercise-write-printed = 请写出打印的每一行。如果会{ $language ->
        [python] 引发异常
       *[script] 抛出异常
    }，只写异常的类型。

## Options, and why each is right or wrong.

option-line = 第 { $line } 行
option-name = `{ $name }`
option-press = 点击“{ $name }”
option-event = 发生 `{ $name }` 事件
option-runs = 进入 `{ $name }`（{ $file }）
option-runs-file = 进入 `{ $name }` 中的代码
option-takes = `{ $name }`（{ $file }）开始处理请求
option-takes-file = `{ $name }` 开始处理请求
option-request = 发出请求 `{ $name }`
option-form = 表单提交到 `{ $name }`
option-guard = `{ $name }` 检查请求
option-reads = 查询 `{ $name }` 表
option-writes = 写入 `{ $name }` 表
option-gap = ：
option-right = ✓{" "}
option-wrong = 不选这项。
why-otherwise = 第 { $from } 行的代码块被跳过，紧接着的就是 `{ $code }`。
why-loops-back = 第 { $from } 行之后这一轮就没有别的语句了，于是回到循环头 `{ $code }`。
why-after-loop = 第 { $from } 行跳出循环，循环之后的第一条语句是 `{ $code }`。
why-skipped = `{ $code }` 在第 { $from } 行的代码块里，会被跳过。接下来执行的是第 { $to } 行。
why-earlier = `{ $code }` 在第 { $from } 行之前，程序不会直接回到那里。接下来执行的是第 { $to } 行。
why-not-yet = `{ $code }` 不会紧跟在第 { $from } 行之后执行，先执行的是第 { $to } 行。
why-assigns = `{ $code }` 给 `{ $variable }` 赋了值。
why-reads = `{ $code }` 只是使用了 `{ $variable }`。
why-raises = `{ $code }` 带有这条信息。
why-other-error = `{ $code }` 是另一个错误。
why-no-error = `{ $code }` 不会报告这个错误。
why-passes = `{ $code }` 调用了 `{ $callee }`，后者在 { $place } 抛出该错误，而这里没有捕获。
why-never-reaches = `{ $code }` 不会执行到抛出该错误的 `{ $callee }`。
why-called = `{ $name }` 在第 { $line } 行调用了它。
why-called-below = 调用它的是 `{ $via }`，`{ $name }` 只调用了 `{ $via }`。
why-other-way = 方向反了，是它调用 `{ $name }`。
why-not-named = `{ $name }` 里没有出现过它。
why-calls = 它在第 { $line } 行调用了 `{ $name }`。
why-calls-through = 它在第 { $line } 行调用 `{ $via }`，后者又调用 `{ $name }`。
why-is-called = 方向反了，是 `{ $name }` 调用它。
why-never-names = 它的代码里没有出现过 `{ $name }`。
why-test-elsewhere = 顺着它里面的调用往下追，追不到 `{ $name }`。
why-no-path = 顺着它的调用一路往下追，也追不到 `{ $name }`。
why-used = `{ $name }` 在第 { $line } 行用到了它。
why-member = 它定义在 `{ $name }` 中。
why-no-member = 它定义在 `{ $name }` 之外。
why-changed = 提交 `{ $commit }` 改动了它的代码。
why-unchanged = 它当时已经存在，提交 `{ $commit }` 没有改动它。

## Feedback.

verdict-right = 答对了。
verdict-wrong = 这次不对。
verdict-partly = 部分正确：你的选择与答案有 { $overlap }% 重合，完全一致才算通过。
verdict-order = 部分正确：把步骤两两比较，有 { $overlap }% 的先后是对的。顺序完全正确才算通过。
verdict-other-value = 这次不对。你写的是 `{ $typed }`。
verdict-other-type = 很接近：`{ $typed }` 看起来一样，但类型不同。
verdict-given = 答案如下。
verdict-self-checked = 这是你的自评，已记入复习计划。
run-returned = 它返回了 `{ $answer }`。
run-printed = 它打印了 `{ $answer }`
run-changed = `{ $first }` 变成了 `{ $answer }`。
run-raised = 它抛出了 `{ $answer }`。
run-path = 函数内各行的执行顺序：{ $lines }。
run-varies = 这个函数没有唯一的答案：结果会随调用次数或集合的顺序而变，因此不用它出题。
run-stopped = 这个函数运行两秒后仍未结束，已被终止，因此不用它出题。
run-broken = 这个函数无法脱离项目单独运行，因此不用它出题。
run-nothing = 在试过的输入上，这个函数没有给出能手算的结果，因此不用它出题。
run-spent = 这个函数的几种不同情况你都已经预测过了。
outlook-level = 你对 `{ $name }` 的熟练度是 { $level } 级（最高 { $highest } 级）。
outlook-due = 这道题将在{ $days ->
        [0] 今天
        [1] 明天
       *[other] {" "}{ $days } 天后（{ $day }）
    }复习。
standing-level = 你的熟练度：{ $level } 级（最高 { $highest } 级）
standing-mark = 练过 { $count }
standing-within = 其中你练过 { $count } 项，有 { $sure } 项达到 2 级及以上。
card = { $kind ->
        [order] 给经过 `{ $name }` 的步骤排序
        [predict] 预测 `{ $name }` 的输出
        [impact] 追踪 `{ $name }` 的影响
        [locate] 定位对 `{ $name }` 的改动
        [recall] 模拟答辩中关于 `{ $name }` 的薄弱点
       *[read] 阅读 `{ $name }` 的代码
    }
card-unnamed = 定位一处改动

## Notices.

tutor-folder-closed = 讲解和练习都取自代码本身，而项目文件夹尚未打开。
    .next = 请打开文件夹。
tutor-map-behind = 这个文件在生成地图之后有改动，或已无法读取。
    .next = 请重新打开文件夹。
tutor-place-gone = 地图上已经没有这一项了。
    .next = 请在学习路线或地图中另选一项。
tutor-too-little = 这里的代码太少，或 LearnTrace 还不能分析这种语言，无法讲解。
    .next = 请选择一个函数，或者它所在的文件或文件夹。
tutor-exercise-gone = 地图已重新生成，或 LearnTrace 刚刚重启过，所以刚才那道题已收起，这一步没有计入。
    .next = 请接着做现在显示的这道题。
tutor-answer-empty = 还没有写任何内容。
    .next = 请写下你的预测，猜的也可以。
tutor-answer-long = 内容超过了 { $most } 个字符。
    .next = 请缩短一些。你写的内容还在输入框里。
tutor-answer-unread = 没能识别你写的值，所以没有判分。
    .next = 请直接写出值或异常的类型：字符串加引号，括号要配对。
tutor-nothing-chosen = 还没有选择任何选项。
    .next = 请选一个，猜的也可以。
tutor-order-unfinished = 还有步骤没有排进去，所以没有判分。
    .next = 请按发生的先后勾选每一个步骤。
tutor-topic-invalid = 专题需要一个名称和 1 到 200 个关键词，每项不超过 100 个字符。
    .next = 请把两项都填好，关键词之间用逗号分隔。
tutor-day-invalid = 这不是有效的日期。
    .next = 请选择一天，或清空这一栏。
tutor-sandbox-unloaded = 沙箱未能启动，没有运行任何代码。
    .next = 请重试。首次使用 Python 时需要从本站下载。
runs-invalid = 这不是沙箱的运行报告文件：{ $problem }
    .next = 请提供一个对象，每个任务的 id 下都有 `reports` 和 `end`。
