## Conversations that are pasted, saved or exported

chat-empty = This file holds no conversation.
    .next = Check that it is the right file, or copy the conversation and paste it.
chat-other-data = This file holds data, but no conversations of ChatGPT, Claude, DeepSeek or Gemini.
    .next = Choose the export's zip or its conversations.json. If a coding agent wrote the file, add it as a session.
chat-text-cut = This conversation is too long, so its end was not read.
    .next = Paste only the part that matters.
chat-reasoning-removed = The model's reasoning was left out. Copied text does not show where it ends, so the cut may be a little early or late.
    .next = Check how each answer begins. For an exact cut, fold the reasoning away before you copy, or use the site's export.
chat-speakers-guessed = This text does not name its speakers, so the paragraph before each answer was taken for your question.
    .next = If a question was longer, put “Me:” and “AI:” before each message and paste it again.
chat-export-absent = No exported conversations were found here.
    .next = Choose the zip that the chat site sent you. If it holds another zip, unpack it and choose that one. From Google Takeout, export My Activity for Gemini Apps.
chat-export-empty = This export holds no conversations.
    .next = Check that you exported the right account, or copy the conversation and paste it.
chat-export-cut-off = This export ends early. Only the conversations that are whole were read.
    .next = Download it again if one is missing.
chat-export-garbled = Part of this export is not UTF-8 text, so some characters may be wrong.
    .next = Use the file as it was downloaded, without saving it from an editor.
chat-export-html = This export of a whole account is a web page, which cannot be read one conversation at a time.
    .next = Choose the export's zip, or its conversations.json.
chat-export-untitled = Gemini's export has no titles, so each conversation is named by its first words. Prompts with no link to a conversation are grouped by time.
    .next = If a conversation seems incomplete, open the ones next to it too.
chats-damaged =
    { $count ->
        [one] One entry of this export is damaged or is not a conversation, and was skipped.
       *[other] { $count } entries of this export are damaged or are not conversations, and were skipped.
    }
    .next = If a conversation is missing, export again, or copy it and paste it.
chats-too-long =
    { $count ->
        [one] One conversation is over { $limit_mib } MiB or has too many parts, and was skipped.
       *[other] { $count } conversations are over { $limit_mib } MiB or have too many parts, and were skipped.
    }
    .next = Copy the part that matters and paste it.
chats-too-many = Only the first { $limit } conversations of this export are listed.
    .next = If yours is not among them, copy it and paste it.
chats-opened-too-long = Together these conversations are over { $limit_mib } MiB, so not all of them were opened.
    .next = Open fewer at a time, or copy the part that matters and paste it.
chats-missing =
    { $count ->
        [one] One of the chosen conversations was not found in this file.
       *[other] { $count } of the chosen conversations were not found in this file.
    }
    .next = Choose the export again, and pick from its new list.
