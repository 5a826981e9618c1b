## The list of topics, citations in an answer, and a model's wording of a question.

page-built = 看起来你做了这些
page-built-link = 你的主题
page-built-lead = 每个主题对应一个问题，排在前面的几个还会写进档案的概要。哪里不对就改，现在改、以后改都可以。
page-built-none = 目前没有主题。你可以从自己的文件和提交里添加一个。
page-built-start = 开始回答
page-built-more = 更多主题（{ $count }）
page-built-dropped = 已去掉的主题
page-built-another = 再问一个
page-built-rename = 改名
page-built-merge = 合并
page-built-drop = 去掉
page-built-drop-answered = 这个主题你已经回答过，去掉之后回答仍会留在上交版里。如果不想保留，请打开问题，把回答从档案里撤下。
page-built-drop-sure = 去掉主题，保留回答
page-built-includes = 已并入“{ $name }”。
page-built-separate = 拆开
page-built-added = 自己添加
page-built-answered = 已回答
page-built-name = 你会怎么称呼它？
page-built-save = 保存名称
page-built-unname = 恢复原名
page-built-into = 把它并入
page-built-merge-sure = 确定合并
page-built-merge-note = 合并后沿用所选主题的名称，已有的回答都会保留。
page-built-answer-stays = 你的回答仍在上交版里。
page-built-take-back = 恢复
page-another-question = 就这个主题再问一个
page-own-topic = 添加主题
page-own-topic-name = 你做了什么？
page-own-topic-search = 查找文件和提交
page-own-topic-files = 相关文件
page-own-topic-commits = 相关提交
page-own-topic-add = 添加并生成问题
page-own-topic-ticked = { $count ->
    [0] 请填写名称，并至少勾选一个文件或提交。
   *[other] 已勾选 { $count } 项
}
page-own-topic-closed = 现在会先给一个一般性的问题；下次读取项目时，再结合代码提问。
page-cite = 引用 { $name }
page-cited = 这条回答的引用
page-cite-lines = 选择行
page-cite-heading = 想让老师看到哪几行？
page-cite-file = 文件
page-cite-reopen = 要选择具体的行，请重新打开项目。
page-cite-hint = 依次点击起止两行的行号，或在下方填写。最多显示 { $count } 行。
page-cite-first = 起始行
page-cite-last = 结束行
page-cite-preview = 上交版中将显示
page-cite-save = 引用这几行
page-cite-bare = 只引用，不附代码
page-assistant-sharpen = 把这个问题问得更准
page-feature-sharpen = 改写问题
page-sharpened-by = 措辞来自 { $model }
page-sharpened-take = 采用这个问法
page-sharpened-taken = 已采用
page-sharpened-note = 主题和证据不变。档案里会注明这个问题的措辞来自模型。
page-sharpened-undo = 恢复原来的问法
