## The questions of a defence that are on more than one function, and the points of their rubrics.

viva-topic = { topic-opening }{ topic-fact }{ topic-also } { exam-ask }
viva-module = Take the module `{ $function }`. { exam-ask }
viva-introduction = Introduce your project in a minute: { $manner ->
        [circuit] what the hardware does, and how its modules are connected.
        [kernel] what the system could do before your work, and what it can do now.
        [analysis] the question, the data, the method and the main result.
       *[program] who it is for, what it does, and how its parts fit together.
    } Which part was yours?
viva-stack = It is built with { $names }. What does each of them do here, and why did you choose it over the obvious alternative?
viva-stack-in = The project is built with { $names }, and `{ $function }` writes to `{ $table }`. { $manner ->
        [documents] With a relational database in place of { $name }, what would it no longer have to see to itself, and what would get harder?
       *[tables] Which rules for that data does { $name } enforce for you, and what would you have to write yourself with a document store or plain files?
    }
viva-journey = { $manner ->
        [button] A user presses “{ $button }”. Follow that through `{ $address }`
       *[request] Follow the request `{ $address }`
    } to the table `{ $table }`, and back. What is checked on the way, and what does the user see if it is refused?
viva-noticed = { $manner ->
        [plain] `{ $function }` checks a password with `{ $quote }`. What is stored for a user, and what could someone do with a copy of it?
        [fast] `{ $function }` treats a password with `{ $quote }`. If the stored values leaked, how hard would it be to get the passwords back?
        [spliced] `{ $function }` builds a query with `{ $quote }`. Where do those values come from, and what happens if one holds a quotation mark?
        [trained] In `{ $function }`, the model is fitted on `{ $other }` and then measured with `{ $quote }`. What does that score tell you about new data?
        [identity] `{ $function }` takes the user from the request, in `{ $quote }`. What happens if I send somebody else's id?
        [writes] `{ $function }` writes to `{ $quote }` and then to `{ $other }`. What is stored if the second write fails?
       *[unguarded] Most routes beside `{ $quote }` pass a guard such as `{ $other }`. Who can call this one, and did you mean that?
    }
viva-field = Add a field to `{ $table }` now, which a user can enter and see. What must you touch, and what happens to the records that are already there?
viva-live = { $manner ->
        [instruction] Add one instruction to your processor now. Which modules and signals change, and how would you test it?
        [frequency] The board's clock becomes twice as fast. What stops working, and what must you change?
        [operator] Add one binary operator to the language now. What must you touch in each stage?
        [system-call] Add a system call that gives a process some figure about itself. What must you touch, and how does the result reach the user program?
       *[example] I bring one new example, which your model has never seen. Take it through your code to a prediction. What is done to it, and what must not be fitted again?
    }

point-purpose = { $manner ->
        [circuit] What goes in and comes out, and the top module with its main parts, before any detail.
        [kernel] Each thing that was added, as a user program would notice it, and apart from what was handed out.
        [analysis] The question, where the data came from, the method, and one result with its figure.
       *[program] Who uses it and for what, with the two or three things that it does, before any technology.
    }
    .aspect = What it is for
    .probe = Say it in one sentence, to someone who has not taken the course.
    .lesson = An examiner has seen many projects that day. Begin with the problem, then what your work does about it, and only then how.
    .again = Now say it again in three sentences.
point-shape = { $count ->
        [0] { "" }
       *[other] Among other things it uses { $names }.{ " " }
    }{ $stored ->
        [0] { "" }
       *[other] Its data includes `{ $tables }`.
    }
    .aspect = How its parts fit
    .probe = Draw it as three or four boxes. What passes between them?
    .lesson = Name each part by its job, and say what it hands to the next. The overview in Study draws them.
    .again = Which part could be replaced without touching the others?
point-parts = Code that may come up includes `{ $names }`. A good answer says which parts are your own, and what came from teammates, the course, a library or a tool.
    .aspect = Which part was yours
    .probe = Open one file that you wrote. Which lines would you most like to be asked about?
    .lesson = Name features rather than a share, and have the file for each ready to open.
    .again = Which part do you know least, and who could explain it?
point-technology = { $manner ->
        [client] { $name } makes what the user sees
        [server] { $name } takes the requests and runs the project's code for each
       *[database] { $name } is for holding data outside the program
    }, and is named in `{ $path }`. A good reason for it is something that this project needs.
    .aspect = Why { $name }
    .probe = What would you have had to write yourself without { $name }?
    .lesson = “We learnt it in class” is a fair reason, once you can also say what { $name } does for you. Open `{ $path }` and find one such thing.
    .again = For what kind of project would { $name } be the wrong choice?
point-outline = The steps of `{ $function }` to account for, each with its purpose: `{ $steps }`.
    .aspect = What the code does
    .probe = Take one real input through `{ $function }`. What is true after line { $line }?
    .lesson = Read `{ $function }` from line { $line } with one input in mind, and write down the values after each step. Then say what each step is for, without reading the code aloud.
    .again = Which step of `{ $function }` could not be left out or moved, and why?
point-checks = Among the cases in which `{ $name }` stops early: `{ $steps }`.
    .aspect = What `{ $name }` checks
    .probe = Pick one case in which `{ $name }` stops early. What comes back, and what has happened by then?
    .lesson = Read `{ $name }` from the top with a bad input in mind. The first condition that holds decides the reply, so their order matters.
    .again = Name a bad input that passes every check in `{ $name }`, or say why there is none.
point-writes = The tables that `{ $function }` can write include `{ $tables }`.
    .aspect = What it writes
    .probe = Which tables does `{ $function }` change, and which comes first?
    .lesson = Mark each write in `{ $function }`. Then stop between two of them, and say what the tables hold.
    .again = Could the writes in `{ $function }` come in another order? What would a failure leave then?
point-protection = { $manner ->
        [transaction] `{ $quote }` opens a transaction. The writes inside it are kept together, if a failure rolls it back.
        [racing] `{ $quote }` opens a transaction. That alone need not keep two requests from reading the same value: it takes a locked row, a conditional update or stricter isolation.
        [keyed] `{ $quote }` names the lock after a value. Requests with different values take different locks, and are not kept apart.
        [lock] `{ $quote }` takes a lock. It keeps two requests apart if both take the same one before they check.
       *[none] No transaction or lock was found in this file or in its callers' files.
    }
    .aspect = What protects the data
    .probe = What in `{ $function }` keeps the data right when a step fails, or when two requests overlap?
    .lesson = A transaction makes several writes count as one, and a lock makes a check and its write count as one. Find where each begins and ends in `{ $function }`, or see that it is not there.
    .again = Give the worst moment for a failure or a second request, and say what is stored afterwards.
point-asserts = The test asserts `{ $steps }`. A mistake that changes none of that goes unnoticed.
    .aspect = What the test asserts
    .probe = Which line of the test fails first when the code is wrong?
    .lesson = Break the code on purpose, and run the test. It can notice only what it asserts.
    .again = Write one more assertion that would catch a mistake which this test misses.
point-principle = In general: { exam-principle }
    .aspect = { $manner ->
        [idea] The principle: { idea-name }
       *[general] The principle
    }
    .probe = Leave the syntax aside. What has to be true for this to work, and where does your code see to that?
    .lesson = { exam-principle } Now find the lines where your code does this, or see that it does not.
    .again = Give one case in which this would go wrong, and say whether your code is safe from it.
point-example = One concrete case from the project, with real values, followed to its result.
    .aspect = A concrete case
    .probe = Give me actual values. What comes out?
    .lesson = Pick the smallest real case, and write down each value on its way. An example shows what a general account hides.
    .again = Now change one value. What changes in the result?
point-client = { $manner ->
        [button] “{ $button }” runs
       *[request] It starts in
    } `{ $chain }`, which sends `{ $address }`.
    .aspect = On the page
    .probe = What exactly does `{ $address }` carry, and where does each value come from?
    .lesson = Open the browser's network panel, do it once, and compare the request with `{ $chain }`.
    .again = What does the page do with the reply, and with an error?
point-server = { $count ->
        [0] { "" }
       *[other] The request first passes `{ $guards }`.{ " " }
    }On the server it goes through `{ $chain }`{ $manner ->
        [writes] , which writes to `{ $table }`.
        [reads] , which reads from `{ $table }`.
       *[none] { "." }
    }
    .aspect = On the server
    .probe = The request has just arrived. Which function gets it, and what does that call next?
    .lesson = Open each of `{ $chain }` in turn, and note what it is given and what it hands on.
    .again = At which step would a bad value be turned down, and what is sent back then?
point-way = One way through the system is `{ $chain }`{ $manner ->
        [writes] , which writes to `{ $table }`.
        [reads] , which reads from `{ $table }`.
       *[none] { "." }
    }
    .aspect = Its place in the system
    .probe = What has happened before this code runs, and what happens after it?
    .lesson = Follow `{ $chain }` one step at a time, and note what each is given.
    .again = If one more value had to travel this way, which of these would change?
point-keys = The links of `{ $function }`, each with how many are on either side.{ $count ->
        [0] { "" }
       *[other] { " " }Declared: `{ $declared }`.
    }{ $suggested ->
        [0] { "" }
       *[other] { " " }Suggested by their names, with no declared key found: `{ $named }`.
    }{ $referring ->
        [0] { "" }
       *[other] { " " }It is referred to by `{ $others }`.
    }
    .aspect = The keys
    .probe = Take one row of `{ $function }`. Which other rows does it point to, and which point to it?
    .lesson = For each link, ask in both directions whether there can be several. The answers tell you where the key has to lie.
    .again = What stops a row of `{ $function }` from pointing to something that does not exist?
point-users = `{ $table }` is { $manner ->
        [writes] written
       *[reads] read
    } by code such as `{ $names }`.
    .aspect = { $manner ->
        [writes] Who writes it
       *[reads] Who reads it
    }
    .probe = Name one function that uses `{ $table }`. Which columns does it touch?
    .lesson = Open `{ $names }`, and see whether each names its columns or takes them all.
    .again = A column of `{ $table }` is renamed. What breaks first?
point-declared = `{ $table }` is declared in `{ $names }`. Records that exist lack the new field, so it needs a default or has to allow none.
    .aspect = The declaration
    .probe = The database already holds data. How does the new field get into it?
    .lesson = Start from the declaration in `{ $names }`, and work outwards: what writes it, what reads it, and what the user sees.
    .again = The field is to be required. What do you do about the old records?
point-commit = Commit { $commit } says “{ $subject }”.{ $manner ->
        [both] { " " }Among the lines that it takes out is `{ $before }`, and among those that it brings in is `{ $after }`.
        [added] { " " }Among the lines that it brings in is `{ $after }`.
        [removed] { " " }Among the lines that it takes out is `{ $before }`.
       *[neither] { "" }
    }
    .aspect = What changed
    .probe = Give one case that behaves differently after commit { $commit }.
    .lesson = Take one case by hand through the old lines of commit { $commit }, and then through the new, and find where they part.
    .again = Which cases does commit { $commit } leave as they were?
point-fault = { $manner ->
        [plain] Line { $line } compares the password as it is, and no code was found that hashes one. Whoever can read the stored data can then sign in as anyone.
        [fast] Line { $line } uses a hash that is made to be fast. Billions of guesses a second can be tried against it, and a salt does not slow one guess.
        [spliced] Line { $line } puts values into the text of the query. Unless they were made safe before, one with a quotation mark changes the query itself.
        [trained] Line { $line } measures the model on `{ $other }`, which it was fitted on. That shows how well it fits, and can be high for a model that fails on new data.
        [identity] Line { $line } takes an id that the caller chooses. Nothing in this function was found to compare it with who is signed in.
        [writes] No transaction was found around the writes to `{ $quote }` and `{ $other }`. Without one, the first stays when the second fails.
       *[unguarded] No guard was found before `{ $quote }`, nor a check in its handler. Unless something else stops it, anyone can call it.
    }
    .aspect = What can go wrong
    .probe = Take line { $line }, and give me the exact steps by which it goes wrong.
    .lesson = It is better to name this yourself than to be shown it. Try the case on your own copy, starting from line { $line }.
    .again = Is there another place in the project where the same holds?
point-mend = { $manner ->
        [plain] Store a salted, slow hash, such as bcrypt or Argon2, and let its library do the comparing.
        [fast] Use a hash that is made to be slow, such as bcrypt or Argon2, and replace each old one at the user's next sign-in.
        [spliced] Write the query with placeholders, and pass the values apart from it.
        [trained] Hold some data out before fitting, or cross-validate, and report the score on that.
        [identity] Take the user from the session or the verified token, and not from the request's own values.
        [writes] Put both writes in one transaction, which a failure rolls back.
       *[unguarded] Give it the guard that its neighbours have, or say why it has to be open.
    }
    .aspect = How to mend it
    .probe = You have ten minutes to put it right. Which lines do you change?
    .lesson = A good answer admits the weakness, names the usual remedy, and says where in this project it would go.
    .again = How would you show that it is mended?
point-change = { $manner ->
        [instruction] It has to be decoded and given its control signals. Its operands and result need a path, and in a pipeline its hazards need handling.
        [frequency] Whatever counts cycles to measure time now runs twice as fast, so its limit doubles and may need another bit. The longest path must still fit in a cycle.
        [operator] It needs a token, a place among the precedences, a rule for its operands' types, and a translation.
        [system-call] It needs a number, a stub for user programs, an entry in the kernel's table and a handler. More than a number has to be copied out to the user.
       *[example] It has to be cleaned and encoded exactly as the training data was, with the scales, vocabularies and weights that were learnt there.
    }
    .aspect = What the change needs
    .probe = Which file do you open first, and what do you write there?
    .lesson = Find the nearest thing that the project already has, and search for its name. Each place where it stands is a place to change.
    .again = What is the easiest step to forget, and how would that show?
point-reached = A good answer says of each of these parts whether it has to change, and why: `{ $names }`.
    .aspect = Where in your code
    .probe = Take one of your own functions or modules. Does it have to change, and why?
    .lesson = Go through `{ $names }`, and ask of each what it assumes that would no longer hold.
    .again = Which of them can stay as it is, and why?
