## Settings

setting-address = 这个地址无法使用。
    .next = 请写成 `https://主机名/v1` 的形式，不要包含 `?`、`#` 或 `@`。密钥请填在密钥栏里。
setting-model = 还没有填写模型名称。
    .next = 请填写模型名称，或点击“列出模型”。
setting-window = 上下文窗口太小。
    .next = 请至少填 { $least } 个 token；本地服务启动时也要设置不小于这个数。
setting-number = 价格或上限应当是 `2.5` 这样的普通数字。
    .next = 请改正或留空。同一个模型的两项价格要么都填，要么都不填。
setting-unpriced = 要按金额设上限，每个模型都得填上价格。
    .next = 请填写价格（免费模型填 0），或者改为按 token 设上限。

## Failures

model-key-refused = 服务器不接受这个密钥。
    .next = 请在模型设置里填入这家服务商的密钥，并确认它有权使用该模型。
model-unpaid = 账户余额或额度已用完。
    .next = 请到服务商处充值，或换一个模型。
model-not-found = 服务器上没有这个模型，或者没有这个接口。
    .next = 请核对模型名称和协议。地址通常以 `/v1` 结尾。
model-rate-limited = 请求过于频繁，被服务器限流了。
    .next = 请过一分钟再试。
model-server-failed = 服务器内部出错。
    .next = 请稍后再试；如果是本地服务，请查看它的日志。
model-request-refused = 服务器拒绝了这次请求。
    .next = 请核对协议，并把推理强度改回“服务器默认”。
model-window-too-small = 内容超出了模型的上下文窗口。
    .next = 请一次少问一些，或者调大模型的上下文窗口并在设置里填写。
model-cut-off = 回复还没结束就中断了。
    .next = 请检查网络后重试。
model-malformed = 回复的格式与所选协议不符。
    .next = 请核对地址和协议。也可能是校园网跳转到了登录页。
model-empty = 模型的回复是空的。
    .next = 请重试，或换一个模型。
model-out-of-room = 模型把输出额度都用在了思考上，没能给出回答。
    .next = 如果你指定过推理强度，请改回服务器默认值；否则请换一个不带思考的模型，或用不小于 16384 token 的上下文窗口启动服务器，并在设置中填入这个数。
model-declined = 模型或服务商拒绝回答。
    .next = 可以换一种问法，或者不用模型继续。
model-timed-out = 等待服务器超时。
    .next = 请重试。如果电脑较慢，可以换一个更小的模型。
model-stopped = 已停止。
    .next = 需要时可以重新提问。
model-cap-reached = 这次请求可能超出你设的每月上限，因此没有发送。
    .next = 不用模型也能完成全部工作。上限可以在模型设置里修改。
model-cors = 服务器在运行，但不允许本页面读取它的回复（CORS）。
    .next = Ollama：把本网站加入 `OLLAMA_ORIGINS` 后重启。LM Studio：打开“Enable CORS”。如果是在线服务，密钥错误或地址被重定向也可能表现成这样。
model-cors-from-file = 服务器在运行，但不回应从本地文件或沙箱中打开的页面（CORS）。
    .next = 请在独立的标签页中从网站打开 LearnTrace。否则 Ollama 需要设置 `OLLAMA_ORIGINS=*`（这会对所有网站开放），LM Studio 需要打开“Enable CORS”。
model-permission = 浏览器不允许本网站访问你的电脑或局域网。
    .next = 请点击地址栏左侧的图标，允许访问本地网络，然后重试。
model-permission-framed = 嵌入 LearnTrace 的页面不允许它访问你的电脑或局域网。
    .next = 请在独立的标签页中打开 LearnTrace，或请老师给嵌入框加上 `allow="loopback-network; local-network"`。
model-permission-insecure = 可能是服务没有启动，也可能是浏览器不允许这个 http 网站访问它。
    .next = 请先确认服务已启动。如果已启动，请通过 https 打开 LearnTrace，或改用 `learntrace.html` 文件。
model-mixed-content = 本页面通过 https 打开，浏览器因此拦截了这个 http 地址（混合内容）。
    .next = 请改用 https 地址，或把 `learntrace.html` 保存到电脑上打开。如果模型在本机，Chrome、Edge 和 Firefox 允许访问 `http://localhost`。
model-offline = 这台电脑没有联网。
    .next = 请联网后重试。
model-unreachable = 这个地址没有响应。
    .next = 请启动服务，并核对地址和端口。如果浏览器询问是否允许访问本地网络，请选择允许。

## A chat site

setting-site = 请填写聊天网站的名称，不超过 { $most } 个字。
    .next = 填你平时用的那个就行，比如 DeepSeek、豆包或 Kimi。
model-given-up = 你选择了不等聊天网站的回复，直接继续。
    .next = 之后随时可以再问。
paste-empty = 框里还没有回复。
    .next = 请把网站的回复完整复制下来，粘贴到框里。
paste-request-alone = 你粘贴的是请求本身，不是网站的回复。
    .next = 请先把它发到聊天网站，等回复写完，再复制那条回复。
paste-same-reply = 这还是刚才没有被采用的那条回复。
    .next = 请把上面的文字发到同一个对话里，再复制新的回复。
paste-too-long = 内容太长，不像是一条回复。
    .next = 请用回复下方的复制按钮，只复制最后一条。
