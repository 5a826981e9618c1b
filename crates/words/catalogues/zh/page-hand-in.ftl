## A project's home, and the path to a hand-in.

page-step-home = 主页
page-next-answer = 先回答问题。认真答三个就够了，每个写几句话即可。
page-next-write = 问题已经答够了。接下来写文件里没有的：你的目标、怎样用的 AI、学到了什么。
page-next-write-go = 去填写
page-next-hand-in = 内容已经够交了。起个标题，通读一遍，就可以下载了。
page-path = 档案进度
page-path-answers = 你做的决定
page-path-episodes = 如果用过 AI，挑一次印象深的写写。
page-path-done = 已完成
page-path-open = 未完成
page-path-told = 已答 { $told } 个，建议 { $wanted } 个
page-path-told-enough = 已写 { $told } 个，够了
page-path-lacking = 还没写：{ $sections }
page-path-written = 已写好
page-path-enough = ✓ 可以上交了
page-due = 待办
page-due-nothing = 目前没有待办。
page-due-defence = 答辩在 { $day }
page-due-reviews = 有 { $count } 道题该复习了
page-logs-how = 怎样保存测试日志

## Arranging the record.

page-reword = 修改这个标题
page-move-up = 上移这一部分
page-move-down = 下移这一部分
page-leave-out = 略去
page-left-out = 已略去
page-put-back = 恢复
page-pages = 打印出来共 { $count } 页。
page-pages-within = 打印出来共 { $count } 页，课程上限是 { $limit } 页。
page-pages-over = 打印出来共 { $count } 页，超过了课程上限 { $limit } 页。可以把附录另存为一个文件，或略去某一部分。
page-appendix-apart = 把证据附录另存为一个文件
page-appendix-html = 附录（HTML）
page-appendix-word = 附录（Word）
page-appendix-markdown = 附录（Markdown）

## Checks that left no log.

page-supply-check = 附上验证过程
page-supply-picture = 添加截图
page-supply-steps = 手动测试步骤
page-supply-output = Notebook 输出
page-supply-note = 档案里会注明这些内容由你提供。
page-supply-did = 你试了什么
page-supply-saw = 看到了什么
page-supply-notebook = 从 Notebook 里选
page-supply-cell = 单元格 { $count }
page-supply-take = 用这个
page-supply-printed = 输出内容
page-supply-caption = 它说明了什么
page-supply-attach = 附上
page-supply-alt = 你的图片
page-supply-remove-sure = 永久删除
page-share-pictures = 图片里的内容无法自动隐去。上交前请逐张看看，有没有姓名、邮箱或密钥。
page-picture = 检查这张图片
page-picture-lead = 拖动选中不想公开的地方，把它涂黑；也可以选中重点，裁掉其余部分。只有这里看到的内容会被保存。
page-picture-black = 涂黑
page-picture-crop = 裁剪
page-picture-undo = 撤销
page-picture-numbers = 用数字选定区域
page-picture-left = 左边距（%）
page-picture-top = 上边距（%）
page-picture-width = 宽（%）
page-picture-height = 高（%）
page-picture-keep = 附上图片
page-picture-unread = 浏览器打不开这张图片。
    .next = 请另存为 PNG 或 JPEG 后重新选择。
page-appendix-shorter = 想缩短篇幅，这一项最管用，其次是略去“开发阶段”。
