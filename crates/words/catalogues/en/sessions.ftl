## Notices about session files.

session-empty = This session file is empty.
    .next = Pick the file again once the tool has written to it.
session-unrecognised = This is not a session file of a tool that LearnTrace knows.
    .next = If it is a chat, as SpecStory and Cursor save them, open it under “Working with AI”, or read it with `learntrace conversation FILE` and give what matters as an episode. For an agent's log, see “Where are my sessions?”.
session-look-alike = This file is laid out like a { $tool } session, but another tool may have written it. It was not used, so that your declaration names no wrong tool.
    .next = Name the tool in your AI-use declaration, and add the text as a conversation.
session-archive = This is a zip, not a session file.
    .next = Unpack it, then pick the session files inside.
session-compression-damaged = This compressed session is damaged. It was read up to the damage.
    .next = Copy it again from the tool's folder.
session-cut-off = This session ends in the middle of a line. It was read up to its last whole line.
    .next = If the tool is still running, close it and analyse again.
session-export-cut-off = This export ends early. The messages that are whole were read.
    .next = Export it again straight to a file, with no pipe, as in `opencode export <session id> > session.json`.
session-records-damaged = { $count ->
        [one] One record is damaged and was skipped.
       *[other] { $count } records are damaged and were skipped.
    }
    .next = If you edited the file, use the tool's own copy instead.
session-records-too-long = { $count ->
        [one] One record is
       *[other] { $count } records are
    } over { $limit_mib } MiB, or made of too many values, and could not be read.
    .next = Mention in your AI-use declaration anything important that is missing.
session-too-long = This session unpacks to more than { $limit_mib } MiB. The rest was not read.
    .next = Mention the later work in your AI-use declaration.
session-too-many-events = This session has more than { $limit } tool calls. The later ones were not read.
    .next = Mention the later work in your AI-use declaration.
session-too-much-kept = This session’s paths, ids and edits take more than { $limit_mib } MiB. The rest was not read.
    .next = Mention the later work in your AI-use declaration.
sessions-too-many-events = The sessions have more than { $limit } tool calls together. The later ones were left out.
    .next = Authorise fewer sessions.
session-conversation-too-long = This conversation is longer than { $limit_mib } MiB. The rest is not shown.
    .next = Add a later passage as a conversation of its own.
session-calls-unanswered = { $count ->
        [one] One tool call has no recorded result, so it is not listed.
       *[other] { $count } tool calls have no recorded result, so they are not listed.
    }
    .next = This is usual for a session that was stopped or is still running.
session-results-unmatched = { $count ->
        [one] One result belongs
       *[other] { $count } results belong
    } to no call in this file.
    .next = If the session began in another file, add that file too.
session-paths-outside = { $count ->
        [one] One path outside the project was dropped.
       *[other] { $count } paths outside the project were dropped.
    }
    .next = Nothing to do: files outside the project are never named.
session-paths-unplaced = The session does not say which folder it ran in, so { $count ->
        [one] one path was
       *[other] { $count } paths were
    } dropped.
    .next = Add it together with the project that it belongs to.
session-folder-guessed = The session does not record its folder, so paths start from the folder that holds all the files that it edited.
    .next = Add it together with the project that it belongs to, for paths from the project's top.
session-other-project = This session seems to belong to another project: its folder and files do not match this one.
    .next = If so, set it to “Unused” and analyse again.
session-undated = { $count ->
        [one] One call has
       *[other] { $count } calls have
    } no recorded time.
    .next = Give the dates in your AI-use declaration.
session-subagents-elsewhere = This session started subagents, whose calls are kept in files of their own.
    .next = Add those too if you have not: Claude Code and CodeBuddy keep them in `subagents`, Kimi CLI in `agents`, Cline beside the session, and OpenCode exports each on its own.
session-subagent-label = This file only labels a subagent. It holds no calls.
    .next = Pick the `.jsonl` file of the same name.
session-opencode-sanitised = This export was made with `--sanitize`, which removes paths, commands and exit codes. Only the tool and dates were read.
    .next = Export it again without `--sanitize`. LearnTrace keeps no prompts or output itself.
session-opencode-database = This is OpenCode's database. It holds every project and your login details, so it is not opened.
    .next = Run `opencode session list`, then `opencode export <session id> > session.json`, and pick that file.
session-opencode-fragment = This is one piece of OpenCode's own store, not a whole session.
    .next = Run `opencode export <session id> > session.json` and pick that file.
session-cursor-transcript = This Cursor transcript shows what was asked for, but no results. Nothing in it counts as an edit that was made or a test that passed.
    .next = Say in your own words what you kept, and add a test log if you have one.
session-reasoning-unmarked = This transcript does not mark where the model's reasoning ends, so the replies that follow reasoning were left out with it.
    .next = In Cursor, choose “Export Chat” and add that file as a conversation.
session-companion = This file is kept beside a session, and is not the record of it.
    .next = Pick `{ $name }` in the same folder.
session-codebuddy-fragment = This is one piece of a chat from CodeBuddy's editor, not a whole session.
    .next = Open the chat in CodeBuddy, copy your questions and its replies, and add them as a conversation.
session-editor-database = This is an editor's database. It holds your login token, so it is not opened.
    .next = Export the chat from the editor instead (Cursor: “Export Chat”; VS Code: “Chat: Export Chat…”).
session-other-database = This is a database, not a session file. It was not opened.
    .next = Export the session from its tool, or add the text as a conversation.
session-cline-display = This file holds what the tool showed on screen, not the calls that it made.
    .next = Pick `api_conversation_history.json` in the same folder.
session-web-export = This is a chat site's export of a whole account. It records no work in your folder, so it was not read.
    .next = Open it under “Working with AI”, or list it with `learntrace conversation FILE --list`.

## Which file to pick in each tool's folder.

session-where-claude-code = The `.jsonl` files in the folder named after your project. They are deleted after 30 days.
session-where-codex = The `rollout-….jsonl` or `.jsonl.zst` files, sorted by date.
session-where-opencode = Do not pick the database. Run `opencode export <session id> > session.json`.
session-where-copilot-chat = The files in `chatSessions`, or run “Chat: Export Chat…” in VS Code.
session-where-copilot-cli = The `events.jsonl` in each session's folder.
session-where-chats = The files in `chats`, in your project's folder.
session-where-cline = The `api_conversation_history.json` in each task's folder.
session-where-cline-sdk = In newer versions, the `….messages.json` in each session's folder.
session-where-aider = It is in your project, and is offered above if it exists.
session-where-cursor = The files in `agent-transcripts`, in the folder named after your project. They show what was asked for, but no results.
session-where-kimi = The `wire.jsonl` in each session's folder.
session-where-kimi-code = In newer versions, the `wire.jsonl` in each session's `agents/main`.
session-where-codebuddy = The `.jsonl` files in the folder named after your project. For a chat in CodeBuddy's editor, copy it and add it as a conversation.
session-where-qoder = The `.jsonl` files in the folder named after your project, or in its `transcript`.
session-where-iflow = The `session-….jsonl` files in the folder named after your project.
session-where-trae-cli = The `rollout-….jsonl` files, sorted by date.
session-where-encrypted = These files are encrypted, so do not pick them. Open the chat in the tool, copy each question and its reply, and add them as a conversation.
session-where-windsurf = These files are encrypted, so do not pick them. Download the chat as Markdown from Cascade's menu, or copy it, and add it as a conversation.
