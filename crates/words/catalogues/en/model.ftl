## Settings

setting-address = The address is not one that can be used.
    .next = Write it like `https://host/v1`, with no `?`, `#` or `@`. A key goes into the key field.
setting-model = No model is named.
    .next = Type the model's name, or press “List models”.
setting-window = The context window is too small.
    .next = Enter at least { $least } tokens, and start a local server with that many or more.
setting-number = A price or cap is not a plain number such as `2.5`.
    .next = Correct it, or leave it empty. A model needs both of its prices, or neither.
setting-unpriced = A cap in money needs the prices of every model.
    .next = Enter the prices, with 0 for a free model, or cap tokens instead.

## Failures

model-key-refused = The server did not accept the key.
    .next = In the model settings, enter a key from this provider that may use this model.
model-unpaid = The account has no credit left.
    .next = Top it up with the provider, or choose another model.
model-not-found = The server has no such model, or no such path.
    .next = Check the model's name and the protocol. The address usually ends in `/v1`.
model-rate-limited = The server is limiting requests.
    .next = Try again in a minute.
model-server-failed = The server reported an error of its own.
    .next = Try again later. For a local server, look at its log.
model-request-refused = The server refused the request.
    .next = Check the protocol, and set the reasoning effort to the server's default.
model-window-too-small = The text does not fit the model's context window.
    .next = Ask about less at a time, or give the model a larger window and enter it in the settings.
model-cut-off = The reply broke off before its end.
    .next = Check the connection, and try again.
model-malformed = The reply was not in the chosen protocol's form.
    .next = Check the address and the protocol. A campus network may be showing a login page.
model-empty = The model replied with nothing.
    .next = Try again, or choose another model.
model-out-of-room = The model used all its room for thinking, and never got to the answer.
    .next = If you chose a reasoning effort, set it back to the server's default. Otherwise choose a model that does not think, or start the server with a window of 16,384 tokens or more and enter that in the settings.
model-declined = The model or its provider declined to answer.
    .next = Put it another way, or go on without the model.
model-timed-out = The server took too long.
    .next = Try again. On a slow computer, choose a smaller model.
model-stopped = Stopped.
    .next = Ask again when you are ready.
model-cap-reached = This request could pass your monthly cap, so it was not sent.
    .next = Everything works without a model. The cap is in the model settings.
model-cors = The server is running, but does not let this page read its replies (CORS).
    .next = Ollama: add this site to `OLLAMA_ORIGINS` and restart it. LM Studio: turn on “Enable CORS”. With a hosted service, a wrong key or an address that redirects can look the same.
model-cors-from-file = The server is running, but does not answer a page that was opened from a file or in a sandbox (CORS).
    .next = Open LearnTrace from a website, in a tab of its own. Otherwise Ollama needs `OLLAMA_ORIGINS=*`, which opens it to every site, and LM Studio needs “Enable CORS”.
model-permission = The browser does not let this site reach your computer or local network.
    .next = Click the icon left of the address bar, allow local network access, and try again.
model-permission-framed = The page around LearnTrace does not let it reach your computer or local network.
    .next = Open LearnTrace in a tab of its own, or ask your teacher to add `allow="loopback-network; local-network"` to the frame.
model-permission-insecure = Either the server is not running, or the browser keeps this plain http site from reaching it.
    .next = Check that it runs. If it does, open LearnTrace over https, or from the file `learntrace.html`.
model-mixed-content = This page came over https, so the browser blocks that plain http address (mixed content).
    .next = Use an https address, or open the file `learntrace.html` from your disk. For a model on this computer, Chrome, Edge and Firefox allow `http://localhost`.
model-offline = This computer is offline.
    .next = Connect to the network, and try again.
model-unreachable = Nothing answers at that address.
    .next = Start the server, and check the address and its port. If the browser asks about your local network, allow it.

## A chat site

setting-site = The chat site needs a name of at most { $most } characters.
    .next = Type the one that you use, such as DeepSeek, Kimi or ChatGPT.
model-given-up = You went on without the chat site's reply.
    .next = You can ask again at any time.
paste-empty = There is no reply in the box yet.
    .next = Copy the site's whole reply, and paste it there.
paste-request-alone = That is the request, and not the site's reply.
    .next = Send it on the chat site, wait until the reply is complete, and copy that.
paste-same-reply = That is the reply that was refused.
    .next = Send the text above in the same chat, and copy the new reply.
paste-too-long = That is far too long to be one reply.
    .next = Copy only the last reply, with the copy button under it.
