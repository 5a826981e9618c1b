## An episode of work with AI, in the record.

tag-episode = episode
episode-untitled = Working with AI
episode-any-tool = an AI tool
episode-with = With { $tool }.
episode-from-chat = With { $tool }. Conversation supplied by the student.
episode-from-session = With { $tool }. The student chose the passages from its session file.
episode-turn-own = I wrote:
episode-turn-tool = From the answer of { $tool }:
episode-turn = From the conversation:
episode-proposal = Proposed by { $tool }
episode-marks = “-” marks a line that only the proposal has, and “+” one that only the project has. “…” stands for lines that both have.
episode-in-project = In my project
episode-as-proposed = Proposed by { $tool }, and the same in my project
episode-was-in-project = In my project at the time
episode-ai-written = AI wrote this part.
    .label = How it was made
episode-kept = I kept it.
    .label = What I did with it
    .why = Why I kept it
episode-changed = I changed it.
    .label = What I did with it
    .why = What I changed, and why
episode-refused = I refused it.
    .label = What I did with it
    .why = Why I refused it
field-episode-title = Title
field-episode-asked = What I asked
field-episode-proposed = What it proposed
field-episode-why = What I did with it, and why
field-episode-checked = How I checked
field-episode-explained = How it works, in my words
cited-trailer = Its message says “{ $line }”.
warning-episode-bare = An episode has none of your own words yet. Say what you did with the answer, and why.
warning-ai-purpose = AI took part in this project, and you have not said what you used it for.
warning-ai-checking = AI took part in this project, and you have not said how you checked its output.

## What a conversation shows, before the student has said anything.

prospect-kept = The code in this answer is in `{ $path }` as it was proposed.
prospect-changed = Code much like this is in `{ $path }`, with changes.
prospect-absent = The code in this answer was not found in your files.
prospect-pushes-back = Your next message seems to disagree with the answer.
prospect-reports-error = Your next message seems to report an error.
prospect-asks-again = Your next message seems to ask again.
