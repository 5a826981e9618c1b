## Rehearsing a defence, and the teacher's sheet.

page-defend = Rehearse your defence
page-defend-lead = Answer an examiner's questions on your own code, and find what you cannot explain yet. It is private practice, and none of it enters your record unless you attach it.
page-defend-reopen = Questions come from the code as it is now. Open the project again to start a rehearsal.
page-defend-recheck = The quoted code has to be checked against the project first. Open the project again to go on.
page-defend-ways = What to rehearse
page-defend-project = Project defence
page-defend-project-lead = The whole project, or files that you choose.
page-defend-claim = Résumé claim
page-defend-claim-lead = One sentence, held against the evidence.
page-defend-files = { $count ->
        [0] Files: the whole project
        [one] Files: one chosen
       *[other] Files: { $count } chosen
    }
page-defend-files-all = Choose all that match
page-defend-files-none = Back to the whole project
page-defend-files-more = { $count } more are not listed. Search to find them.
page-defend-with-model = Let the model word questions and judge my answers
page-defend-model-does = It sees only the quoted code, the points (which can name other functions and quote commits) and your answers, and you see each request first.
page-defend-no-model = Without a model, you check each answer yourself against the points, which are revealed once you have answered.
page-defend-connect = Connect a model
page-defend-begin = Start the rehearsal
page-defend-earlier = Your rehearsals
page-defend-row = { $time } · { $answered } of { $planned } answered
page-defend-resume = Resume
page-defend-open-report = Report
page-defend-export = Export
page-defend-attached = Answers attached to your record
page-defend-detach = Take out

page-defend-claim-label = A sentence from your résumé, in English or Chinese
page-defend-claim-example = For example: built a cache that cut latency by 40%
page-defend-claim-demo = Built a cache that cut latency by 40%
page-defend-match = Find the evidence
page-defend-matches = Is this the right evidence?
page-defend-matches-lead = The match goes by names and words, so it can be wrong. Correct it before you start.
page-defend-match-topic = A passage in { $path }
page-defend-match-log = Test results in { $path }
page-defend-match-none = No evidence found
page-defend-match-other = It is somewhere else
page-defend-match-search = A function or file name
page-defend-claim-limits = Limits of this rehearsal

page-defend-all = All rehearsals
page-defend-finish = End here and see the report
page-defend-finish-sure = End it for good
page-defend-spoiler = The instructions hold the expected points. Leave them folded if you want the follow-ups to test you.
page-defend-code = The code for question { $number }
page-defend-evidence = Open the commit or log behind this
page-defend-answer = Submit the answer
page-defend-aloud = I answered aloud
page-defend-said-aloud = (Answered aloud.)
page-defend-length = How long
page-defend-minutes = { $minutes } minutes, { $count ->
        [one] one question
       *[other] { $count } questions
    }
page-defend-unasked = Main topics that you have not been through
page-defend-unknown = I don't know
page-defend-meter = { $label }: { $used } of at most { $limit }
page-defend-meter-limit = { $label }: at most { $limit }
page-defend-skip = Skip this question
page-defend-leave = Leave it and move on
page-defend-check = Check your answer
page-defend-check-lead = Compare what you wrote with each point and with the code. Count only what you really said.
page-defend-check-lacks = Choose one for each point.
page-defend-check-done = Done checking
page-verdict-met = Met
page-verdict-partly = Partly met
page-verdict-missing = Missing
page-verdict-misunderstood = Misunderstood
page-defend-weight = { $key ->
        [yes] key point, weight { $weight }
       *[no] weight { $weight }
    }
page-defend-line = Line { $line }
page-defend-to-answer = Your answer
page-defend-points = Point by point
page-defend-notes = Notes on this rehearsal ({ $count })
page-defend-goal = An examiner listens for:
page-defend-goals = Goals: { $goals }
page-defend-blank = This question has no score.
page-defend-void-draft = What you had written
page-defend-attach = Attach this answer to my record, with no score
page-defend-learn = Learn a weak point and retry
page-defend-next = Next question
page-defend-to-report = See the report
page-defend-ask-model = Ask the model
page-defend-without-model = Go on without it
page-defend-waive = Don't show me each request of this rehearsal
page-defend-used = Used
page-defend-limit = Limit
page-defend-unreported = not reported

page-defend-report = Your rehearsal report
page-defend-heading = { $number }. { $topic }: { $about }
page-defend-weak = To go over before the defence
page-defend-to-review = Go to Review
page-defend-weak-reviewed = These points also come back in Study, day by day.
page-defend-topics = By topic
page-defend-topic-questions = Questions
page-defend-topic-result = Score
page-defend-topics-once = An indented topic is part of the one above it. Each question counts once.
page-defend-use = Limits and use

page-sheet = Make an oral-exam sheet
page-sheet-lead = Questions on a student's own code, with excerpts, points to listen for and follow-ups. It reads the project's code, history, documents and test logs. It uses no model, gives no grade and stores nothing.
page-sheet-record = Add the hand-in (optional)
page-sheet-no-record = Remove
page-sheet-authors = Whose work?
page-sheet-authors-lead = Tick the student's identities. With none ticked, the hand-in's commits decide, or else all the code counts.
page-sheet-make = Make the sheet

page-privacy-kept-defence = With a rehearsal: the quoted code, the questions, your answers and the feedback, until you delete it. Starting one reads every source file that you have not ignored.
page-feature-viva-question = Defence: question
page-feature-viva-judgement = Defence: feedback
page-feature-viva-follow-up = Defence: follow-up
page-feature-viva-lesson = Defence: explanation
