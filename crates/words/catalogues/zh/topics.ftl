## A question on a topic: its name, one or two facts, and one thing that is asked.

ask-topic = { topic-opening }{ topic-fact }{ topic-also }{ topic-ask }
    .prompt = { topic-ask }
    .title = { topic-title }
    .heading = { topic-heading }
    .basis = { topic-fact }{ topic-also }
topic-title = { $named ->
    [idea] { idea-name }
    [code] `{ $topic }`
   *[other] { $topic }
}
topic-heading = { $ask ->
    [in-step] `{ $topic }` 的数据一致性
    [trust] `{ $topic }` 的服务端校验
    [server] `{ $topic }` 与服务端的同步
    [loading] `{ $topic }` 的数据加载
    [formula] `{ $topic }` 的计算公式
    [recursion] `{ $topic }` 的递归
    [form] `{ $topic }` 的表单校验
    [owner] `{ $topic }` 的权限控制
    [refusing] `{ $topic }` 拒绝哪些情况
    [one-by-one] `{ $topic }` 里的逐条处理
    [state] `{ $topic }` 的状态流转
    [two-ways] `{ $topic }` 的两种做法
    [writing] `{ $topic }` 的数据保存
    [circuit] `{ $topic }` 的电路设计
    [wiring] `{ $topic }` 的模块划分
    [logic] `{ $topic }` 的设计
    [feature] `{ $topic }` 的整体实现
    [race] `{ $topic }` 的并发处理
    [fallback] `{ $topic }` 的出错处理
    [cases] `{ $topic }` 要处理的情况
    [weights] `{ $topic }` 的权重
    [value] `{ $topic }` 的取值
    [returned] `{ $topic }` 的几次改进
    [reason] `{ $topic }` 里的一个取舍
    [telling-apart] `{ $topic }` 要区分的情况
    [steps] `{ $topic }` 的实现步骤
    [gathering] `{ $topic }` 的数据汇总
    [settings] `{ $topic }` 的方法和参数
    [judging] `{ $topic }` 的判定方法
    [choosing] `{ $topic }` 的选择策略
    [cause] 排查 `{ $topic }` 的问题
    [attempts] 几次修复 `{ $topic }`
    [redesign] 重新设计 `{ $topic }`
    [extending] 扩展 `{ $topic }`
    [speed] `{ $topic }` 的性能优化
    [tables] `{ $topic }` 相关的表设计
    [columns] `{ $topic }` 表的设计
    [classes] `{ $topic }` 相关的类设计
    [hierarchy] `{ $topic }` 的继承结构
    [figure] `{ $topic }` 中的结果
    [tests] `{ $topic }` 中的测试
    [ai-built] 和 { $first } 一起写 `{ $topic }`
    [ai-mended] 修正 { $first } 参与写的 `{ $topic }`
   *[other] `{ $topic }` 的实现思路
}
topic-opening = { $named ->
    [student] 你做了“{ $topic }”。
    [commit] 你做了“{ $topic }”。
    [readme] README 里写到“{ $topic }”。
    [comment] 说说你写的“{ $topic }”。
    [idea] 关于{ idea-name }：
   *[other] {""}
}
topic-quotes = { $quoted ->
    [1] `{ $first }`
    [2] `{ $first }` 和 `{ $second }`
   *[other] `{ $first }`、`{ $second }` 和 `{ $third }`
}
topic-said = { $quoted ->
    [2] “{ $first }”“{ $second }”
   *[other] “{ $first }”“{ $second }”“{ $third }”
}
topic-fact = { $fact ->
    [writes] `{ $function }` 会写入 { topic-quotes }。
    [serves] `{ $function }` 处理 `{ $second }`，并写入 `{ $first }`。{ topic-sender }
    [answers] `{ $function }` 会写入 `{ $first }`。{ topic-sender }
    [sends] `{ $function }` 会发出请求 { topic-quotes }。
    [lies] { $named ->
        [code] 说说 `{ $first }` 里的 `{ $function }`。
       *[other] 相关的代码是 `{ $first }` 里的 `{ $function }`。
    }
    [computes] `{ $function }` 里有这样的计算：{ topic-quotes }。
    [constant] `{ $function }` 用到了 `{ $first }`。
    [recurses] `{ $function }` 是递归的：`{ $first }`。
    [repeats] 只要 `{ $first }`，`{ $function }` 就继续循环，其间不断更新 `{ $second }` 和 `{ $third }`。
    [keeps] `{ $function }` 在循环中不断更新 { topic-quotes }。
    [consists] { topic-quotes } 是配合着工作的。
    [calls] `{ $function }` 是借助 { topic-quotes } 完成的。
    [checks-then-writes] `{ $function }` 先判断 `{ $first }`，再写入 `{ $second }`。
    [falls-back] `{ $function }` 在某一步失败后，会接着发出 `{ $first }`。
    [handles] `{ $function }` 的主要分支里有 `{ $first }` 和 `{ $second }`。
    [is-undone-by] `{ $function }` 和 `{ $first }` 是一对。
    [has-rival] 代码里同时有 `{ $function }` 和 `{ $first }`。
    [stops] `{ $function }` 在 `{ $first }` 时会拒绝请求。
    [refuses] `{ $function }` 会以“{ $first }”“{ $second }”等理由拒绝操作。
    [gives-up] `{ $function }` 遇到 `{ $first }` 或者 `{ $second }`，就不再往下做。
    [calls-in-turn] `{ $function }` 先调用 `{ $first }`，再调用 `{ $second }`。
    [runs-for-each] `{ $function }` 在循环里执行 `{ $first }`。
    [sets-then-writes] `{ $function }` 会执行 `{ $first }`，并写入 `{ $second }`。
    [runs] `{ $function }` 里有这样一步：`{ $first }`。
    [returned] `{ $function }` 前后改过 { $count } 次，其中有“{ $first }”和“{ $second }”。
    [decides] `{ $function }` 里有这样一个判断：`{ $first }`。
    [traces] `{ $function }` 里有这样两步：{ topic-quotes }。
    [explains] 你在 `{ $function }` 里写了一句注释：“{ $first }”。
    [marks-steps] 从注释看，`{ $function }` 里有{ topic-said }这几步。
    [reads] `{ $function }` 要读取 { topic-quotes }。
    [changed-with] 提交“{ $first }”改了 `{ $function }` 和 `{ $second }`。
    [updates] `{ $function }` 发出 `{ $first }` 之后会更新 `{ $second }`。
    [changed] { $quoted ->
        [2] 提交“{ $first }”改的是 `{ $function }`，加入了 `{ $second }`。
       *[other] 提交“{ $first }”改的是 `{ $function }`。
    }
    [revisited] 从“{ $first }”到“{ $second }”，前后改了 { $count } 次，最后一次改在 `{ $function }`。
    [assisted] `{ $function }` 主要写于提交“{ $second }”，这次提交注明有 { $first } 参与。
    [assisted-then-fixed] `{ $function }` 主要写于提交“{ $second }”，这次提交注明有 { $first } 参与；后来的提交“{ $third }”又修正了它。
    [refers] 表 `{ $function }` 关联着 { topic-quotes }。
    [has-columns] 表 `{ $function }` 有 { topic-quotes } 等字段。
    [holds] `{ $function }` 的字段关联着 { topic-quotes }。
    [extended] { topic-quotes } 都建立在 `{ $function }` 之上。
    [reports] `{ $function }` 里给出“{ $first }”。
    [tests] { $quoted ->
        [2] `{ $function }` 里有 { topic-quotes } 等测试。
       *[other] `{ $function }` 里有一个测试是 `{ $first }`。
    }
    [spans] 这部分工作在 { topic-quotes } 里。
   *[uses] `{ $function }` 里用到了 `{ $first }`。
}
topic-sender = { $quoted ->
    [3] 请求是 `{ $third }` 发来的。
   *[other] {""}
}
topic-also = { $also ->
    [guards] 有 { $times } 个接口由它把关。
    [route] 它对应的接口是 `{ $other }`。
    [revised] 前后改过 { $times } 次。
    [tested] 被测的是 `{ $other }`。
    [rule] 其间要判断 `{ $other }`。
   *[none] {""}
}
topic-ask = { $ask ->
    [in-step] 如果一处成功、另一处失败，你打算让程序怎么办？
    [trust] { $wording ->
        [1] 同一个请求发来两次，或者带着页面上根本填不出的值，你打算怎么处理？
       *[0] 写入之前，哪些东西你认为不能相信前端、必须由后端自己检查？
    }
    [server] { $wording ->
        [1] 请求还没返回，或者被后端拒绝时，你决定让用户看到什么？
       *[0] 数据改动之后，你怎么让页面和后端保持一致？请求失败时又怎么办？
    }
    [loading] 某个请求迟迟不返回、返回为空或者出错时，你决定让用户看到什么？
    [formula] { $wording ->
        [1] 这种计算方法你是怎么得出来的？拿哪些特殊的取值验算过？
       *[0] 这样算的依据是什么？取什么值时可能算错？
    }
    [recursion] 你怎么确定它一定会结束，而且结果是对的？
    [method] { $wording ->
        [1] 它的思路你是怎么一步步想清楚的？什么情况下它还可能算错？
        [2] 为什么选这种做法？什么样的输入最可能让它出错？
       *[0] 这个做法你是怎么想出来的？拿哪种特殊情况验证过？
    }
    [form] 哪些内容在表单里检查，哪些必须由后端再查一遍？你是怎么分的？
    [owner] 谁有权做这件事，你是怎么定的？你拿别人的数据试过吗，结果怎样？
    [refusing] { $wording ->
        [1] 为什么要排除的是这几种情况？有没有不该通过、却能通过所有检查的？
       *[0] 哪些情况该拒绝，你是怎么定的？还有什么情况可能漏过去？
    }
    [one-by-one] 为什么要一条一条地做？数量很多，或者中间有一条失败时会怎样？
    [state] 哪些状态下才允许走到这一步，你是怎么定的？靠什么防止重复操作或者跳步？
    [two-ways] 你怎么确认两种写法的结果一样？什么时候其中一种更好？
    [writing] 保存之前你决定检查哪些东西？保存失败时用户会看到什么？
    [circuit] { $wording ->
        [1] 为什么这样搭这个模块？你拿哪种特殊的输入顺序验证过？
       *[0] 它的时序你是怎么设计的？什么情况下它还可能出错？
    }
    [wiring] 模块为什么这样划分？连起来以后，你怎么确认各个信号在正确的周期到达？
    [logic] { $wording ->
        [1] 哪些输入最难算对？你是怎么验证的？
       *[0] 它的输出为什么用这种办法来算？你拿哪些输入仿真过？
    }
    [feature] { $wording ->
        [1] 把它们连起来时，哪种情况最难处理对？你是怎么发现的？
       *[0] 这套做法你是怎么想出来的？它们衔接的地方还可能出什么问题？
    }
    [race] 两个请求同时通过了这个判断，会发生什么？你是怎么考虑的？
    [fallback] 为什么失败后要这样继续？别的原因造成的失败，会不会也被当成这种情况？
    [cases] { $wording ->
        [1] 处理 `{ $first }` 时你做了哪些取舍？做对之前出过什么问题？
       *[0] `{ $first }` 比别的分支多了哪些必须考虑的东西？你是怎么验证它的？
    }
    [pair] 哪些东西必须从前者带到后者，你是怎么定的？怎么确认一来一回没有丢东西？
    [weights] 每一项占多大权重，你是怎么定的？换成别的权重，结果有什么不同？
    [value] 这个值是从哪里来的？调得很大或很小，会看到什么现象？
    [returned] { $wording ->
        [1] 从第一版到现在，你的思路有什么变化？为什么？
       *[0] 这几次修改里哪一次最关键？你是怎么发现非改不可的？
    }
    [reason] { $wording ->
        [1] 这一点你是怎么想到的？哪些地方要依赖它？
       *[0] 当时为什么这样考虑？你是怎么确认的？
    }
    [steps] { $wording ->
        [1] 为什么分成这几步来做？你拿哪种特殊情况验证过？
       *[0] 这几步你是怎么想出来的？哪一步还可能出错？
    }
    [telling-apart] 它要区分哪几种情况，你是怎么定的？哪一种它还可能判断错？
    [gathering] { $wording ->
        [1] 结果为什么这样拼起来？缺了某条记录时会返回什么？
       *[0] 哪些记录该算进结果，你是怎么定的？怎么和原始数据核对的？
    }
    [settings] { $wording ->
        [1] 这些参数你是怎么定的？换一组取值，结果会差多少？
       *[0] 为什么选这个方法和这组参数？结果和什么比较过？
    }
    [judging] { $wording ->
        [1] 这样判断为什么是对的？你拿哪种临界情况验证过？
       *[0] 什么情况算“是”，你是怎么定的？哪种情况它最可能判断错？
    }
    [choosing] 有好几个都符合时选哪一个，你是怎么定的？一个都没有时又怎么办？
    [converting] 这个转换可能丢掉什么、在哪里出错？你是拿什么核对的？
    [computing] 为什么要这样算？取什么值时可能算错？
    [taking-out] 去掉一项时还有什么要跟着变？你怎么确认没有别的地方还在引用它？
    [improving-it] 什么条件下才能做这个优化？你怎么确认优化前后结果一样？
    [assigning] 分给谁、分多少，你是怎么定的？不够分的时候怎么办？
    [hardest] { $wording ->
        [1] 什么样的输入或情形最可能让它出错？你为此做了什么？
       *[0] 为什么用现在这种做法？它还可能在哪里出问题？
    }
    [cause] { $wording ->
        [1] 你是怎么一步步找到原因的？
       *[0] 问题到底出在哪里？你怎么确认已经修好了？
    }
    [attempts] { $wording ->
        [1] 每试一次，你对真正的原因有了什么新的认识？
       *[0] 第一次为什么没有彻底解决？你怎么知道最后一次改对了？
    }
    [redesign] { $wording ->
        [1] 是什么让你决定改设计？改完以后怎么确认原有功能没受影响？
       *[0] 原来的设计有什么问题？换成现在这样，代价是什么？
    }
    [extending] { $wording ->
        [1] 这个改动为什么用现在这种做法？你拿哪种特殊情况验证过？
        [2] 当时为什么需要这个改动？为了把它做对，你做了什么取舍？
       *[0] 这件事该怎么做，你是怎么定的？什么情况下它还可能出错？
    }
    [speed] 慢在哪里，你是怎么找到的？快了多少，又是怎么测的？
    [tables] 你为什么这样分表？被引用的记录删掉以后，关联的数据应该怎么办？
    [columns] 一行存什么、每个值用什么形式存，你是怎么定的？后来有没有因此遇到麻烦？
    [classes] 你为什么把数据分成这几个类？它们之间的关联靠什么保持正确？
    [hierarchy] 哪些东西共用、哪些各自实现，你是怎么划分的？这样划分在哪里显得别扭？
    [figure] 这个数字是怎么得到的？你觉得它有多可靠？
    [tests] 这些用例你是怎么选的？还有什么错误是它们查不出来的？
    [ai-built] { $wording ->
        [1] 这里哪些主意是你定的，哪些是 { $first } 出的？它出的那些，你是怎么检查的？
       *[0] 这部分你向 { $first } 提了什么要求？提交之前，你改过或者检查过什么？
    }
    [ai-mended] { $wording ->
        [1] 从第一版到能用的版本，你向 { $first } 补充了什么，又自己动手做了什么？
       *[0] 你当初向 { $first } 提了什么要求？第一版的问题是怎么发现的？
    }
    [added] 做这部分时你最难拿主意的是什么？结果是怎么验证的？
   *[other] { idea-ask }
}

why-topic-code = 代码只能说明做了什么，看不出为什么，也看不出它对你是否重要。
why-topic-message = 这是提交说明里的说法，实际经过只有你清楚。
why-topic-document = 这个数字照原文引用，没有重新测量。
why-topic-doubtful = 这段代码可能是作业自带的，也可能来自别处。
