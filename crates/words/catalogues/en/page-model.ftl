## Where the model is

page-model-none = No model
page-model-here = Model: this computer
page-model-remote = Model: remote
page-model-backed = Model: this computer, then remote
page-model-light-remote = Model: remote for small tasks
page-place-here = On this computer ({ $host })
page-place-network = Remote: another computer on your network ({ $host })
page-place-internet = Remote: { $host }. What you send leaves this computer.
page-place-forwarded = Remote: { $host }. The server at { $via } only passes your text on, so it leaves this computer.
page-place-light = Small tasks go first to the light model:
page-place-plain = This address is not encrypted, so others on the network could read the key and the text.

## Settings

page-model = Model
page-model-lead = A model is optional. It can explain evidence, ask follow-ups and draft paragraphs. It cannot answer for you or change your hand-in, and you see the text before a task sends it.
page-model-service = Service
page-model-custom = Another server
page-model-address = Address
page-model-key = API key
page-model-key-note = Kept in memory only, until you reload or close this tab. A local server usually needs none.
page-model-key-held = A key is held in memory
page-model-key-shape = A key has only letters, digits and ordinary punctuation.
    .next = Copy it again, without spaces or Chinese punctuation.
page-model-name = Model name
page-model-list = List models
page-model-listed = Models on this server:
page-model-unlisted = The server gave no list of models.
    .next = Type a model's name, and test the connection to find the cause.
page-model-more = Protocol, window and prices
page-model-protocol = Protocol
page-model-effort = Reasoning effort
page-model-effort-default = The server's default
page-model-window = Context window, in tokens
page-model-tools = The model can call tools, and so read more when it needs to
page-model-completion = Name the output limit max_completion_tokens, as OpenAI requires
page-model-price-input = Price of a million input tokens
page-model-price-output = Price of a million output tokens
page-model-test = Test the connection
page-model-testing = Waiting for the server…
page-model-works = The connection works.
page-model-works-tools = The connection works, and the model calls tools.
page-model-works-plain = The connection works. The model called no tool, so it will answer from the previewed text alone.
page-model-light = A light model, for small tasks
page-model-light-note = A cheaper model at the same address asks the follow-ups, rewords exercises and names the map's parts. If there is none or it fails, the main one does.
page-model-light-name = Light model's name
page-model-second = A second endpoint, for when the first fails
page-model-second-approve = If the first endpoint fails, send the same text to this one
page-model-cap = Monthly cap
page-model-cap-note = A request is not sent if it could pass the cap. The count is this browser's, so also set a limit with your provider.
page-model-cap-tokens = Tokens a month
page-model-cap-money = Money a month, in the currency of the prices
page-model-save = Use this model
page-model-saved = Saved. The assistant is in the bar at the top of any project.
page-model-off = Stop using a model
page-model-back = Back to the project

## Usage

page-usage = Usage and requests
page-usage-none = No request has been made.
page-usage-month = Month
page-usage-spent = Counted against the cap: { $tokens } tokens.
page-usage-money = At your prices, that is { $money }.
page-usage-note = A blank is usage that the server did not report. Such a request counts against the cap with its estimated input and its whole output limit.
page-usage-day = Day
page-usage-feature = Task
page-usage-requests = Requests
page-usage-input = Tokens in
page-usage-output = Tokens out
page-usage-cost = Cost
page-usage-unreported = Unreported
page-ledger = Every request
page-ledger-answered = answered
page-ledger-open = no end recorded
page-ledger-stopped = stopped
page-ledger-failed = failed
page-ledger-empty = It carried nothing of a project.
page-ledger-gone = Its text is no longer kept.
page-feature-chat = Conversation
page-feature-explain = Explanation
page-feature-follow-up = Follow-up
page-feature-narrative = Draft
page-feature-test = Connection test
page-feature-models = List of models
page-feature-probe = Check that the server runs

## The assistant

page-assistant = Assistant
page-assistant-none = With a model, an assistant can explain code and evidence, ask you follow-ups and draft paragraphs. Everything else works without one.
page-assistant-connect = Connect a model
page-assistant-key = The key is never stored, so it is needed again.
page-assistant-enter-key = Enter the key
page-assistant-lead = Ask about your project, or about what is on screen. A model can be wrong, so open what it cites.
page-assistant-closed = The project's folder is not open, so it can read only the stored facts.
page-assistant-message = Your message
page-assistant-ask = Preview
page-assistant-explain = Explain this evidence
page-assistant-follow-up = Ask me a follow-up
page-assistant-narrative = Draft the summary and stages
page-assistant-clear = Clear
page-assistant-clear-sure = Delete this conversation
page-assistant-waiting = Waiting for the model…
page-assistant-retrying = That failed. Trying again in a moment…
page-assistant-stop = Stop
page-assistant-by-model = Model · { $model }
page-assistant-by-rules = Without the model, by rule
page-assistant-unresolved = cites nothing in the evidence
page-assistant-server-said = The server said:
page-assistant-question = Follow-up
page-assistant-question-note = If it makes you think of something, add that to your answer, in your own words.
page-assistant-to-question = Go to your answer
page-assistant-proposed = Proposed by a model
page-assistant-adopt = Add to my questions
page-assistant-adopted = Answer it
page-assistant-drafted = { $count ->
        [one] One paragraph is
       *[other] { $count } paragraphs are
    } drafted and marked in your working record. Only what you accept is handed in.
page-assistant-review = Read them in the record
page-preview = This is what will be sent
page-preview-size = About { $count } tokens, redacted.
page-preview-tools = The model may then read the project's facts, the files that you ticked, and the code files that your commits changed. It must ask for anything else.
page-preview-second = If that fails:
page-preview-instructions = The instructions that go with it
page-preview-send = Send
page-preview-cancel = Don't send
page-approval = The model needs your approval
page-approval-allow = Allow once
page-approval-refuse = Don't allow
page-prose-accept = Accept this wording
page-prose-discard = Discard
page-prose-revert = Use the rules' wording again
page-assistant-hidden = The assistant is at work, or waiting for you.
page-assistant-show = Show it

## A chat site

page-site-kinds = Kind of model
page-site-other = A server that this page calls
page-site = A chat site (copy and paste)
page-site-lead = No key is needed, and this page sends nothing. You copy each redacted request into the site that you already use, and paste its reply back.
page-site-name = The site's name, such as DeepSeek or ChatGPT
page-site-pointer = No key? Get feedback from a chat site, by copy and paste
page-model-site = Model: chat site
page-place-site = A chat site. What you paste there leaves this computer.
page-site-card = Ask the chat site
page-site-card-repair = That reply could not be used
page-site-how = Copy this redacted text into a new chat on { $site }. It leaves this computer only when you do.
page-site-how-repair = Send this in the same chat on { $site }, and paste the new reply.
page-site-request = The text to copy
page-site-copy = Copy
page-site-copied = Copied.
page-site-uncopied = It is selected. Press Ctrl+C or ⌘C.
page-site-reply = Paste the whole reply here
page-site-use = Use this reply
page-site-give-up = Go on without a reply
page-site-no-tools = A chat site sees only what you copy, so it cannot read more files, add questions or export.
page-site-no-lessons = Lessons do not use a chat site, since every turn would need a paste. You compare each prediction with the code yourself.
page-defend-with-site = Let the chat site judge my answers
page-defend-site-does = The rules ask the questions. After each answer you copy one request to the site and paste its reply back.
page-ledger-by-hand = (copied by hand)
