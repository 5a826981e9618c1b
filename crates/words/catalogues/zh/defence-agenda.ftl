## The questions of a defence that are on more than one function, and the points of their rubrics.

viva-topic = { topic-opening }{ topic-fact }{ topic-also }{ exam-ask }
viva-module = 请看模块 `{ $function }`。{ exam-ask }
viva-introduction = 请用一分钟介绍你的项目：{ $manner ->
        [circuit] 它实现了什么功能，各模块怎样连接。
        [kernel] 系统原来能做什么，你做完之后又能做什么。
        [analysis] 研究的问题、数据、方法和主要结论。
       *[program] 给谁用，能做什么，由哪几部分组成。
    }其中哪些是你做的？
viva-stack = 项目用了 { $names }。它们各负责什么？为什么选它们，而不是同类的其他技术？
viva-stack-in = 项目用了 { $names }，`{ $function }` 会写入 `{ $table }`。{ $manner ->
        [documents] 如果把 { $name } 换成关系数据库，哪些事就不用你在代码里自己处理了？哪些事反而更麻烦？
       *[tables] 这份数据的哪些规则是 { $name } 替你保证的？如果换成文档数据库或者普通文件，哪些就得自己写？
    }
viva-journey = { $manner ->
        [button] 用户点击“{ $button }”之后，请求 `{ $address }`
       *[request] 一次 `{ $address }` 请求
    }是怎样一步步写入 `{ $table }` 表再返回的？中途检查了什么？被拒绝时用户看到什么？
viva-noticed = { $manner ->
        [plain] `{ $function }` 用 `{ $quote }` 验证密码。系统里存的是什么？别人拿到这份数据能做什么？
        [fast] `{ $function }` 用 `{ $quote }` 处理密码。如果存储的值泄露了，还原出密码有多难？
        [spliced] `{ $function }` 用 `{ $quote }` 拼出 SQL。这些值从哪来？里面带一个单引号会怎样？
        [trained] `{ $function }` 里，模型在 `{ $other }` 上训练，又用 `{ $quote }` 评估。这个成绩能说明它在新数据上的表现吗？
        [identity] `{ $function }` 的用户身份来自请求：`{ $quote }`。如果我传别人的编号会怎样？
        [writes] `{ $function }` 先写 `{ $quote }`，再写 `{ $other }`。第二步失败时，数据会是什么样？
       *[unguarded] `{ $quote }` 周围的其他接口大多要经过 `{ $other }` 这样的检查。这个接口谁都能调用吗？是有意的吗？
    }
viva-field = 现在请给 `{ $table }` 加一个字段，用户要能填写、能看到。需要改哪些地方？已有的数据怎么办？
viva-live = { $manner ->
        [instruction] 现在请给你的处理器增加一条指令。哪些模块和信号要改？怎么测试？
        [frequency] 如果开发板的时钟频率提高一倍，哪些功能会出问题？要改哪里？
        [operator] 现在请给这门语言增加一个二元运算符。每个阶段各要改什么？
        [system-call] 现在请增加一个系统调用，返回进程自身的某项统计值。要改哪些地方？结果怎么传回用户程序？
       *[example] 现在来了一条模型没见过的新样本。请按你的代码走到预测结果：每一步对它做了什么？哪些东西不能重新拟合？
    }

point-purpose = { $manner ->
        [circuit] 先说输入输出、顶层模块和主要组成，再讲细节。
        [kernel] 从用户程序的角度说明新增了哪些功能，并与课程提供的部分分开。
        [analysis] 说清问题、数据来源、方法，以及一个带数字的结果。
       *[program] 先说给谁用、解决什么问题、两三项主要功能，再谈技术。
    }
    .aspect = 项目是做什么的
    .probe = 请用一句话讲给没上过这门课的人听。
    .lesson = 老师一天要听很多组。先讲问题，再讲你的项目怎么解决，最后才是实现。
    .again = 请再用三句话介绍一遍。
point-shape = { $count ->
        [0] { "" }
       *[other] 用到的技术有 { $names }。
    }{ $stored ->
        [0] { "" }
       *[other] 数据表有 `{ $tables }` 等。
    }
    .aspect = 整体结构
    .probe = 请用三四个方框画出结构。它们之间传递什么？
    .lesson = 按职责说出每一部分，再说它交给下一部分什么。“读代码”的总览里有现成的图。
    .again = 哪一部分可以整个换掉而不影响其他部分？
point-parts = 可能问到的代码有 `{ $names }` 等。要说清哪些是自己做的，哪些来自队友、课程、开源代码或工具。
    .aspect = 你负责的部分
    .probe = 打开一个你写的文件。你最希望老师问哪一段？
    .lesson = 说具体功能，不要只说比例；每项功能对应的文件要能马上打开。
    .again = 哪一部分你最不熟悉？谁能讲清楚？
point-technology = { $manner ->
        [client] { $name } 负责用户看到的界面
        [server] { $name } 负责接收请求并交给项目的代码处理
       *[database] { $name } 的用途是在程序之外存放数据
    }，见 `{ $path }`。选它的理由要落到这个项目的具体需要上。
    .aspect = 为什么用 { $name }
    .probe = 不用 { $name } 的话，哪些东西得自己写？
    .lesson = “课上学的”也是理由，但还要说得出 { $name } 替你做了什么。打开 `{ $path }`，找一个例子。
    .again = 什么样的项目不适合用 { $name }？
point-outline = `{ $function }` 里要讲到这几步，并说出各自的作用：`{ $steps }`。
    .aspect = 代码做了什么
    .probe = 拿一个实际的输入走一遍 `{ $function }`。执行完第 { $line } 行时是什么状态？
    .lesson = 带着一个具体的输入，从第 { $line } 行读 `{ $function }`，记下每一步之后的值；再说每一步是为了什么，不要照着代码念。
    .again = `{ $function }` 里哪一步不能省、也不能换位置？为什么？
point-checks = `{ $name }` 会提前结束的情形包括：`{ $steps }`。
    .aspect = `{ $name }` 检查了什么
    .probe = 挑一种 `{ $name }` 提前结束的情形：这时返回什么？在此之前已经做了哪些事？
    .lesson = 带着一个不合法的输入从头读 `{ $name }`。最先成立的那个条件决定了结果，所以检查的先后很重要。
    .again = 举一个能通过 `{ $name }` 全部检查的不合法输入，或者说明为什么没有。
point-writes = `{ $function }` 会写入的表包括 `{ $tables }`。
    .aspect = 写了哪些表
    .probe = `{ $function }` 改了哪些表？先改哪一张？
    .lesson = 把 `{ $function }` 里的每一次写入标出来，再停在两次写入之间，说说这时各张表里是什么。
    .again = `{ $function }` 里的写入能不能换个顺序？换了以后，中途出错会留下什么？
point-protection = { $manner ->
        [transaction] `{ $quote }` 开启了事务；只要出错时回滚，事务内的写入就会一起生效或一起撤销。
        [racing] `{ $quote }` 开启了事务，但光有事务，两个请求仍可能读到同一个值；还要靠行锁、条件更新或更严格的隔离级别。
        [keyed] `{ $quote }` 是按某个值给锁命名的；这个值不同的请求拿到的是不同的锁，彼此并不互斥。
        [lock] `{ $quote }` 加了锁；两个请求都在检查之前拿同一把锁，才能互不干扰。
       *[none] 在这个文件和调用方的文件里，没有找到事务或锁。
    }
    .aspect = 数据靠什么保证正确
    .probe = 某一步失败，或者两个请求同时到来时，`{ $function }` 靠什么保证数据不出错？
    .lesson = 事务让几次写入成为一个整体，锁让“检查”和“写入”成为一个整体。请在 `{ $function }` 里找出它们从哪里开始、到哪里结束，或者确认没有。
    .again = 在哪个时刻出错或者来第二个请求最糟糕？之后库里是什么？
point-asserts = 这个测试断言了 `{ $steps }`；不影响这些结果的错误，它发现不了。
    .aspect = 测试断言了什么
    .probe = 代码写错时，测试的哪一行最先失败？
    .lesson = 故意把代码改错，再跑一遍测试。它只能发现自己断言过的东西。
    .again = 再写一条断言，查出这个测试现在漏掉的一种错误。
point-principle = 一般来说：{ exam-principle }
    .aspect = { $manner ->
        [idea] 原理：{ idea-name }
       *[general] 背后的道理
    }
    .probe = 先不谈语法。要让它正确，必须满足什么条件？你的代码在哪里保证了这一点？
    .lesson = { exam-principle }请找出你的代码在哪里做到了这一点，或者确认它没有做到。
    .again = 举一个会出错的情形，并说明你的代码能不能避免。
point-example = 用项目里的一个具体例子，代入实际的值，一直讲到结果。
    .aspect = 具体的例子
    .probe = 请给出实际的值。结果是什么？
    .lesson = 选一个最小的真实例子，把每一步的值写下来。泛泛而谈时看不出的问题，一举例就暴露了。
    .again = 改动其中一个值，结果会怎么变？
point-client = { $manner ->
        [button] 点击“{ $button }”会执行
       *[request] 先执行
    } `{ $chain }`，发出 `{ $address }`。
    .aspect = 页面这一侧
    .probe = `{ $address }` 里具体带了什么？每个值从哪来？
    .lesson = 打开浏览器的网络面板操作一次，把请求内容和 `{ $chain }` 对照着看。
    .again = 页面拿到响应后做什么？出错时呢？
point-server = { $count ->
        [0] { "" }
       *[other] 请求先经过 `{ $guards }`。
    }服务端依次经过 `{ $chain }`{ $manner ->
        [writes] ，其中会写入 `{ $table }`。
        [reads] ，其中会读取 `{ $table }`。
       *[none] 。
    }
    .aspect = 服务端这一侧
    .probe = 请求刚到服务端，先进哪个函数？它接着调用谁？
    .lesson = 依次打开 `{ $chain }`，记下每一步收到什么、交出什么。
    .again = 不合法的值会在哪一步被拒绝？这时返回什么？
point-way = 一条相关的调用路径是 `{ $chain }`{ $manner ->
        [writes] ，其中会写入 `{ $table }`。
        [reads] ，其中会读取 `{ $table }`。
       *[none] 。
    }
    .aspect = 它在系统中的位置
    .probe = 这段代码执行之前发生了什么？之后又会发生什么？
    .lesson = 沿着 `{ $chain }` 一步步看，记下每一步收到什么。
    .again = 如果这条路径上要多传一个值，哪些地方要改？
point-keys = 说清 `{ $function }` 的各个关联是一对一、一对多还是多对多。{ $count ->
        [0] { "" }
       *[other] 已声明的有 `{ $declared }`。
    }{ $suggested ->
        [0] { "" }
       *[other] 从字段名看有关联、但没找到外键声明的有 `{ $named }`。
    }{ $referring ->
        [0] { "" }
       *[other] 引用它的表有 `{ $others }`。
    }
    .aspect = 主外键
    .probe = 取 `{ $function }` 的一行：它指向哪些记录？又有哪些记录指向它？
    .lesson = 对每个关联，从两个方向各问一次“能不能有多个”，就知道外键该放在哪一边。
    .again = 靠什么保证 `{ $function }` 不会指向一条不存在的记录？
point-users = { $manner ->
        [writes] 写入
       *[reads] 读取
    } `{ $table }` 的代码有 `{ $names }` 等。
    .aspect = { $manner ->
        [writes] 谁写这张表
       *[reads] 谁读这张表
    }
    .probe = 说出一个用到 `{ $table }` 的函数。它涉及哪些字段？
    .lesson = 打开 `{ $names }`，看它们是逐个列出字段，还是整行处理。
    .again = `{ $table }` 的一个字段改了名，最先出错的是哪里？
point-declared = `{ $table }` 在 `{ $names }` 中定义。已有的记录没有这个字段，所以要给默认值或允许为空。
    .aspect = 表的定义
    .probe = 数据库里已经有数据了，新字段怎么加进去？
    .lesson = 从 `{ $names }` 里的定义出发往外找：谁写它，谁读它，用户在哪里看到它。
    .again = 如果这个字段必填，旧数据怎么处理？
point-commit = 提交 { $commit } 的说明是“{ $subject }”。{ $manner ->
        [both] 删去的代码里有 `{ $before }`，新增的代码里有 `{ $after }`。
        [added] 新增的代码里有 `{ $after }`。
        [removed] 删去的代码里有 `{ $before }`。
       *[neither] { "" }
    }
    .aspect = 改了什么
    .probe = 举一个在提交 { $commit } 前后表现不同的例子。
    .lesson = 拿同一个例子，分别按提交 { $commit } 前后的代码手工走一遍，找出分歧在哪。
    .again = 哪些情况不受提交 { $commit } 的影响？
point-fault = { $manner ->
        [plain] 第 { $line } 行直接比较密码，项目里也没有找到对密码做哈希的代码。这样，能读到数据的人就能冒充任何用户。
        [fast] 第 { $line } 行用的哈希算法本来就是为速度设计的，每秒可以尝试几十亿次；加盐并不会让单次尝试变慢。
        [spliced] 第 { $line } 行把值直接拼进了 SQL。如果事先没有处理，带单引号的值会改变语句本身。
        [trained] 第 { $line } 行是在训练用的 `{ $other }` 上评估的。这只说明拟合得如何；在新数据上很差的模型也可能得高分。
        [identity] 第 { $line } 行的用户编号由调用方随意填写；这个函数里没有找到与当前登录用户核对的代码。
        [writes] 在写 `{ $quote }` 和 `{ $other }` 的代码周围没有找到事务。没有事务，第二步失败时第一步仍会保留。
       *[unguarded] `{ $quote }` 之前没有找到拦截，处理函数里也没有找到检查。除非别处另有限制，否则谁都能调用。
    }
    .aspect = 会出什么问题
    .probe = 从第 { $line } 行出发，具体说说问题是怎么发生的。
    .lesson = 与其被老师指出，不如自己先说。从第 { $line } 行入手，在自己的环境里试一次。
    .again = 项目里还有别的地方存在同样的情况吗？
point-mend = { $manner ->
        [plain] 保存加盐的慢哈希（如 bcrypt、Argon2），比对也交给对应的库。
        [fast] 改用专门设计得很慢的哈希（如 bcrypt、Argon2），旧值在用户下次登录时替换。
        [spliced] SQL 里用占位符，值作为参数单独传入。
        [trained] 训练前先留出一部分数据，或者做交叉验证，报告那部分上的成绩。
        [identity] 用户身份从会话或校验过的令牌里取，不用请求里自带的值。
        [writes] 把两次写入放进同一个事务，失败时回滚。
       *[unguarded] 给它加上和相邻接口一样的检查，或者说明它为什么必须开放。
    }
    .aspect = 怎么改
    .probe = 给你十分钟来改，你会动哪几行？
    .lesson = 好的回答是：承认不足，说出通行的做法，再指出在这个项目里该加在哪。
    .again = 改完之后怎么证明问题已经解决？
point-change = { $manner ->
        [instruction] 要译码并给出控制信号；操作数和结果要有通路；如果是流水线，还要处理它带来的冒险。
        [frequency] 凡是靠数周期来计时的都会快一倍，计数上限要加倍，位宽可能也要增加；最长路径仍须在一个周期内完成。
        [operator] 要有对应的单词、优先级、操作数的类型规则，以及翻译方式。
        [system-call] 要有调用号、用户态入口、内核分发表中的一项和处理函数；返回的内容不止一个数时，要复制到用户空间。
       *[example] 要按训练数据的同一套办法清洗和编码，并且沿用训练时得到的尺度、词表和权重。
    }
    .aspect = 需要哪些改动
    .probe = 你会先打开哪个文件？写些什么？
    .lesson = 找到项目里最相近的现成例子，搜索它的名字；它出现的每个地方都是要改的地方。
    .again = 哪一步最容易漏？漏了会有什么现象？
point-reached = 逐个说明这几处要不要改、为什么：`{ $names }`。
    .aspect = 涉及你的哪些代码
    .probe = 任选一个你写的函数或模块，它需要改吗？为什么？
    .lesson = 逐个查看 `{ $names }`，想想它们的哪些前提不再成立。
    .again = 其中哪个可以不改？为什么？
