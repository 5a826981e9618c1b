## The student's own topics and citations, and a model's wording of a question.

ask-added = { topic-opening }其中最难的决定是什么？你是怎么验证结果的？
    .title = { topic-title }
    .basis = 这些提交是学生为这个主题选的。
why-added = 这个主题是你自己添加的。文件和提交能说明你做过，但说明不了它对你意味着什么。
subject-topic = 主题的名称
questions-topics = 看起来你做了这些
questions-topic = ：`{ $files }`（{ $count ->
       *[other] 第
    } { $numbers } 题）
questions-worded-by = 措辞来自模型
question-sharpened = 这个问题的措辞来自模型 `{ $model }`。
cited-by-student = 学生引用
cited-file = `{ $path }`
cited-line = 第 { $first } 行
cited-lines = 第 { $first }–{ $last } 行
cited-separator = ，
cited-earlier = 这处引用来自项目早先的状态。
cited-lines-changed = 你从这个文件里引用的几行后来改过了。上交版会保留引用时的内容，并注明这一点。
    .next = 想换成现在的内容，请在回答下方移除这处引用，再重新引用一次。
