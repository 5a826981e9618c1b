## 答辩老师会问的问题。每个问题都问到了它的全部要点。

viva-refusal = `{ $function }` 在 `{ $condition }` 时不再往下执行。实际在什么情况下会这样？去掉这个检查会出什么问题？调用方会得到什么？
viva-handler = `{ $function }` 在第 { $line } 行捕获{ $manner ->
        [narrow] 的是 `{ $error }`
       *[broad] 所有异常
    }。try 块里哪一步可能失败？失败之后程序会怎样？捕获的范围合适吗？
viva-recursion = `{ $function }` 在第 { $line } 行调用了自己。它靠什么停下来？每次调用是怎样逼近终点的？什么样的输入会让它递归得最深？
viva-loop = { $manner ->
        [endless] `{ $function }` 第 { $line } 行的循环没有自己的结束条件。
       *[condition] `{ $function }` 以 `{ $condition }` 为条件循环。
    }每一轮做了什么？你怎么确定它一定会结束？结束时是什么状态？
viva-search = `{ $function }` 的循环在 `{ $condition }` 时提前结束。一个都不符合会怎样？有好几个符合呢？最坏情况下要做多少工作？
viva-nested = `{ $function }` 在 `{ $outer }` 这层循环里又套了一层 `{ $inner }`。它在算什么？耗时怎样随输入增长？还有别的做法吗？
viva-boundary = `{ $function }` 判断了 `{ $comparison }`。正好落在边界上时会怎样？这个结果决定了什么？你是怎样验证这种情况的？
viva-branch = `{ $function }` 根据 `{ $condition }` 走不同的分支。{ $manner ->
        [one] 它对应的是什么情况
       *[several] 条件的每一部分各起什么作用
    }？成立时会做什么？不成立时呢？
viva-state = `{ $function }` 同时改动了 `{ $first }` 和 `{ $second }`。这两处改动有什么关系？还有哪些代码依赖它们？连续调用两次会怎样？
viva-lock = `{ $function }` 用 `{ $lock }` 加了锁。这把锁保护的是什么？不加锁具体会出什么错？每一条退出路径都释放了吗？
viva-spawn = `{ $function }` 用 `{ $start }` 启动了并发任务。之后各件事按什么顺序发生？哪些数据是共享的？任务里出了错会怎样？
viva-access = `{ $function }` 通过 `{ $call }` { $manner ->
        [database] 访问数据库
        [network] 发起网络请求
       *[file] 读写文件
    }。这一步失败了会怎样？它的输入从哪里来？得到的结果你是怎样用的？
viva-contract = 项目里至少有 { $count } 处调用 `{ $function }`。调用方可以依赖它的哪些行为？这些行为变了会影响到谁？你靠什么发现？
viva-design = 请讲一讲 `{ $function }`：它分哪几步？你还考虑过什么做法？你怎么知道它是对的？
viva-rework = `{ $function }` 的代码出自你的 { $count } 次提交。它现在是怎样工作的？中间为什么要改？你怎么知道这一版是对的？
viva-failure = 在提交 { $commit } 之前，测试 `{ $test }` { $manner ->
        [test] 写成这样时
       *[code] 在这一版 `{ $function }` 上
    }没有通过。它为什么失败？从失败信息里怎样看出来？应该改什么？
viva-change = 在提交 { $commit } 之前，`{ $function }` 里写的是 `{ $before }`。为什么要改掉它？什么情况下会有影响？应该改成什么？
viva-claim-code = 你的简历上写着“{ $part }”。请讲讲 `{ $function }` 是怎样做到的。为什么这样做？你怎么知道它是对的？
viva-claim-measured = 你的简历上写着“{ $part }”。这个数字是跟什么比的？你是怎样测的？`{ $function }` 里是什么带来了这个结果？
viva-claim-test = 你的简历上写着“{ $part }”。以 `{ $function }` 为例：它验证了什么？代码出了什么错会让它失败？你的测试还有哪些情况没覆盖？
viva-claim-log = 你的简历上写着“{ $part }”。这份测试日志能说明其中的什么？说明不了什么？它是怎样得到的？
viva-claim-topic = 你的简历上写着“{ $part }”。请结合 `{ $file }` 里的这几行讲一讲：你具体做了什么？为什么这样做？
viva-claim-result = 你的简历上写着“{ $part }”。请看 `{ $file }` 里的这一段：这个数字是怎样测的？是跟什么比的？
viva-claim-figure = 你的简历上写着“{ $part }”，但项目里没有找到这个数字的证据。它是跟什么比的？你是怎样测的？能拿出什么给我看？
viva-claim-unbacked = 你的简历上写着“{ $part }”，但项目里没有找到相关证据。你具体做了什么？能拿出什么给我看？

## 为什么问这里。`.teacher` 用于口试提纲。

picked-moment = 你在学习档案里确认过一件和这段代码有关的事。
    .teacher = 学习档案里写到过与此相关的事。
picked-called = 项目里至少有 { $count } 处调用它。
    .teacher = 项目里至少有 { $count } 处调用它。
picked-reworked = 你有 { $count } 次提交改过这段代码。
    .teacher = 有 { $count } 次提交改过这段代码。
picked-shared = 这个函数里也有别人提交的代码，请准备好说明哪部分是你写的。
    .teacher = 这个函数里也有所选作者以外的人提交的代码。
picked-others = 这段代码不在你勾选为自己写的那部分里。
    .teacher = 这段代码不在所选作者的提交里。
picked-fix = 这道题来自你的一次修复。
    .teacher = 这道题来自历史中的一次修复。
picked-claim = 这段代码是你这条经历的依据。
    .teacher = 这段代码是这条经历的依据。
