## For each idea and each general question: what an examiner asks, and the principle behind a good
## answer. A principle says nothing of the project, so that it is true of any.

exam-ask = { $ask ->
    [token] Someone edits their token to carry another user's id. What happens on their next request, step by step?
    [hashing] The user table leaks. What can be done with the passwords in it, and how can sign-in check one at all?
    [outside-sign-in] Follow a first sign-in through the outside service. What comes back, and why can you trust it?
    [guard] Someone who is not signed in goes straight to a protected address. What stops them, and what is left open?
    [roles] An ordinary user sends an administrator's request by hand. Where is it stopped, and where does the role come from?
    [login] Follow a sign-in from the typed password to what the user may do next. Where is the password checked, and against what?
    [one-time-code] What does the user prove here, and what stops someone from guessing the proof or using it twice?
    [rate-limit] Who is counted together here, and what happens to the first request over the limit?
    [cipher] Take a short input through encryption and back. Where does the key come from, and who could read the data?
    [transaction] The program stops between two of these writes. What is in the database afterwards, and why?
    [last-one] Two people ask for the last one at the same moment. What happens, line by line?
    [giving-back] The same return or cancellation is sent twice. What is put back each time?
    [payment] The request is sent twice, or breaks off half-way. What are the amounts afterwards?
    [review-flow] Draw the states and the steps between them. What happens to a step that comes out of turn?
    [clash] Give two entries that only just touch, and two where one holds the other. What does your test say of each?
    [upload] Two users upload files of one name, and one is a script that claims to be a picture. What happens?
    [download] Follow the bytes from where they are stored to the user. What is left if it breaks off half-way?
    [spreadsheet] One row has an empty cell, and another a comma or a quotation mark. What comes out?
    [base64] What does a 3 MB picture cost on its way through here, and where would that first hurt?
    [live] Follow one message from its sender to its receiver. What if the receiver is offline?
    [listening] The data changes elsewhere. How does this screen find out, and when does it stop listening?
    [model-call] What exactly is sent to the model, and what does your code do with a reply that is wrong or malformed?
    [retrieval] Take one query. How are the passages scored, and what happens when none is relevant?
    [streaming] A piece arrives that ends in the middle of a line. What does your code do with it?
    [outside-api] That service is down, or answers with an error. What does your program do then?
    [cache] The data behind a cached entry changes. Who sees the old value, and for how long?
    [paging] There are 23 items and 10 to a page. What is fetched for the last page, and for the one after it?
    [search] Take one search through the code. What matches, and how does its time grow with a hundred times the data?
    [waiting-for-typing] A user types five letters quickly. How many requests go out, and which reply is shown?
    [timer-job] A run takes longer than the interval, or the program is down when one is due. What happens?
    [notifying] Follow one notification from its cause to the person. What happens to the action if sending fails?
    [recommending] Take two candidates and work out their scores. What does a new user with no history get?
    [totals] Take three records and work out this figure by hand. Which are left out, and what comes out for none?
    [joining] A row has no partner in the other table, and another has two. What does the query return for each?
    [query-building] A user types `' OR '1'='1`. What SQL reaches the database?
    [stored-logic] When exactly does this run, and what happens to the statement that set it off if it fails?
    [connection] A query throws an error. Who closes the connection, and what happens after a hundred such errors?
    [on-device] What is stored here, under which key, and what does the user find after a restart or on another device?
    [saving] Show what one record looks like in the file. What happens if the file is missing or half written?
    [removing] Other records refer to the one being deleted. What happens to them?
    [toggling] One person clicks twice very quickly. What is stored, and what is the count?
    [nesting] How is a third level stored and read back, and what happens to it when its parent is deleted?
    [cart] The price or the stock changes while an item is in the cart. What does the order use?
    [scanning] What is in the code that is scanned, and what happens when it is unknown or scanned twice?
    [location] The user refuses to give their position, or it comes late. What does the screen do?
    [playback] The user skips to the next item while one is still loading. Which state changes, and in what order?
    [undoing] Do two things, undo one, and do a third. What is in the history now?
    [dragging] What is recorded when a drag starts, moves and ends? What if it ends in the wrong place?
    [carousel] It is on the last slide, and the user clicks just as the timer fires. What happens?
    [animating] How far does it move on each tick, how does it stop, and what if it is started twice?
    [announcing] Who hears this event, in what order, and what happens if nobody does?
    [factory] I want one more kind. What must you add, and what stays as it is?
    [interceptor] When does this run, and what does it do there? What would each request's own code have to do without it?
    [retrying] The first try took effect, but its reply was lost. What does the second do?
    [scraping] How do you find each value on a page, and how would you notice that some were missed?
    [collision] What counts as a hit here, and what follows from one? Show me a case that only just counts.
    [movement] Follow one key press to the new position. What changes at half the frame rate?
    [spawning] How is each position chosen, and what prevents one that is taken or cannot be reached?
    [opponent] Give me one situation, and work out what the computer does. How could a player exploit that?
    [winning] Give one position that just wins and one that just does not. How does the code tell them apart?
    [shortest-path] Run it on four places by hand. Why is the result the shortest, and what does it cost?
    [path-finding] Which place is explored next, and why? Is the path that it finds always the shortest?
    [spanning-tree] Pick the first three edges by hand. Why is each safe, and what if the graph is in two pieces?
    [ordering] Order four tasks by hand. How does the code notice a cycle?
    [traversal] In what order does it visit a small graph with a cycle, and what does it cost?
    [backtracking] Show one dead end. What is undone there, and how large can the search get?
    [dynamic] What does one entry of the table mean, and from which others is it worked out?
    [sorting] Sort five numbers by hand with it. Which input is its worst, and do equal items keep their order?
    [halving] Search two items for one that is not there. How do the bounds move, and why does it end?
    [balancing] Insert three keys in rising order, or enough to fill a node. Draw what happens.
    [tree] Draw a small tree and take it through this. What happens at the root, and what does it cost?
    [heap] What is on top of the heap, and what does it cost to add one and to take one?
    [hash-table] Two keys land in one place. How is each found again, and what happens as the table fills?
    [linked-list] Draw the links for the first node, the last and an empty list. What does finding an item cost?
    [compressing] Encode a short text by hand. How does the decoder know where each code ends?
    [matching-text] Show a mismatch after a partial match. Where does it go on from, and what does that cost?
    [expression] Take `2 - 3 * (4 - 1)` through it. What is waiting at each step?
    [game-tree] Draw two levels of the search. How is a move chosen, and what does one more level cost?
    [improving] How does it get from one solution to the next, and what keeps it from sticking at a poor one?
    [numeric] What does one step compute, when does it stop, and how large is the error?
    [shuffling] Is every order equally likely here? Can one item come twice?
    [geometry] Draw the case that this computes. What happens when points coincide or lie in a line?
    [rasterising] Take a line of five pixels through the code by hand. What changes when it is steeper than 45°?
    [curves] One control point is moved. Which part of the curve changes, and why?
    [clipping] Take a line that crosses a corner of the window through the code. What if it is parallel to an edge?
    [lexer] Take `a<=10` through it. How does it know where each token ends, and tell a keyword from a name?
    [parser] Take one short input through it. Where must it look ahead, and what happens at a mistake?
    [automata] Build it by hand for a tiny example. What does one state or set stand for, and when do you stop?
    [scopes] One name is declared twice, and another is used without being declared. What does your code do with each?
    [code-generation] Write out what it generates for one small construct. Where does each value live?
    [optimising-code] Show a small program before and after this. When would the change be wrong?
    [spectrum] Which frequency does one point of the result stand for, and what limits the resolution?
    [filtering] What does this filter keep and remove, and what changes if it is made stronger?
    [histogram] Take one pixel's value through it. What happens to a picture that is nearly one shade?
    [colour] Take one pixel through it. What happens when a value leaves its range?
    [cropping] The picture is shown at half its size. Which pixels does a selection cover?
    [locking] Take that wait away. Give an order of steps in which two threads go wrong.
    [threads] What runs at the same time here, what do the two sides share, and how does the result get back?
    [parallel] How is the work divided and joined again? Why is it not twice as fast on twice the cores?
    [sockets] How does the receiver know where one message ends? What if one is lost, or only a part of it has come?
    [resending] A packet is lost, and then an acknowledgement is. What does each side do?
    [reassembling] Bytes 5 to 9 arrive, then 3 to 6, then 0 to 3. What is held and passed on each time?
    [routing] Follow one packet through. What if two entries match, or none?
    [consensus] The leader is cut off and comes back. What happens to what it accepted meanwhile?
    [page-fault] Follow one fault from the instruction to its retry. When must the process be killed instead?
    [page-table] Translate one virtual address by hand. What do the permission bits of this mapping allow?
    [counting-references] Two owners share one page or object, and let go at the same moment. Who frees it?
    [allocating] Allocate three blocks and free the middle one. What do your structures hold, and what does the next request get?
    [scheduling] Three jobs arrive one after another. In what order do they run, and can one wait for ever?
    [evicting] With room for three, take 1 2 3 1 4 2 through it. What is thrown out, and when?
    [deadlock] Give a state that is safe and one that is not. How does the code tell?
    [processes] Draw the processes and what each has open. What happens if one end is not closed, or nobody waits?
    [system-call] Follow this call from the user program into the kernel and back. What if its argument is a bad pointer?
    [file-system] Find one byte of a large file by hand. Which blocks are read, and which are freed when it is deleted?
    [query-engine] Take one row or page through this. What must still be true if it is interrupted?
    [state-machine] Draw its states and what moves it between them. Where does it start, and can it get stuck?
    [debouncing] Draw the signal of one press. How long must it be steady, in milliseconds, and why?
    [clock] Work out the output frequency from the input. What would you change to halve it?
    [digits] How does one number become lit segments, and how are several digits shown at once?
    [serial-line] Draw one byte on the wire. How does the receiver know when to read each bit?
    [arithmetic-unit] Take an operation with a negative operand through it. For which operations does the sign matter, and what happens on overflow?
    [control-unit] Give every control signal for a load and for a branch. What does an unknown instruction do?
    [datapath] Follow one taken branch, cycle by cycle. Where does the next address come from?
    [hazards] A load is followed at once by an instruction that uses its result. What happens in each cycle?
    [interrupt] Follow one interrupt from the event to the return. What is saved, and what if another comes meanwhile?
    [control-loop] What does each term do when the error suddenly grows? What would you see with twice the gain?
    [sensor] Turn one raw reading into its real value by hand. How exact is it?
    [pulse-width] Work out the period and the duty cycle from these numbers. What changes if the compare value doubles?
    [splitting] Which data does each step see? Could anything about the test part have reached the model?
    [cleaning] How many rows does this drop or change, and how could that bend your result?
    [merging] What is one row before this step, and after it? How many are there each time?
    [features] Take one sample through this. What does the model get, and what is lost?
    [reducing] What do the new dimensions mean, and how much of the data do they keep?
    [imbalance] What would a model score that always says the commoner class? How does yours do better?
    [augmenting] Why does each change leave the label true, and which data is it applied to?
    [network] Give the shape of the data after each layer. Where are most of the parameters?
    [pretrained] What did this model learn before, and which of its weights does your training change?
    [training] Take one batch through a step of training. How would you see that it learns the wrong thing, or that the learning rate is too high?
    [tuning] On which data was the best setting chosen, and on which is it reported?
    [loss] Write the formula, and point to each term in the code. What value do you expect before any training?
    [gradient] Derive this gradient, with its shape. How can it be checked?
    [attention] Give the shapes of the queries, keys and values. What does one row of the weights mean?
    [generating] How does it get from noise or a prompt to a sample, and what is it trained to do?
    [neighbours] Classify one point by hand. What changes with a larger k, and what does a prediction cost?
    [classifier] How does this model reach a prediction, and why does it suit your data better than a simpler one?
    [clustering] How is a point put in its group, and would a second run give the same groups?
    [measuring] What does this measure count, on which data, and what would a trivial model get?
    [regression] Say what the main coefficient means, in the units of your data. What would make that reading wrong?
    [mixed-model] Which observations are not independent, and how does the model allow for that?
    [forecast] What does the model know when it predicts one day? Does it beat repeating the last value?
    [hypothesis] State the null hypothesis. What does this p-value mean, and what does it not?
    [simulating] What is random in one run, and how far would the result move if you ran it all again?
    [timing] What exactly lies between the start and the stop of the clock? What explains the difference?
    [reinforcement] What are the state, the action and the reward? Work out one update.
    [polling] How late can a change be seen, and how many requests do a hundred open pages make?
    [shrinking] What comes out for a very large picture, and for one that is already small?
    [shared-state] One screen changes this state. How do the others find out, and what is left after a restart or a sign-out?
    [damage] Two hits land in one frame, with little health left. What happens?
    [scrolling] At which position does it change, and what if the window has another size?
    [skipping] Draw a search and an insertion. Why is it fast, with no balancing?
    [grouping] Join three pairs by hand. How do you tell whether two items are together, and how fast?
    [external-sort] How often is each record read and written? What changes with twice the memory?
    [strength] Show the code for one constant. Is it right for a negative operand?
    [predicting] Follow a wrong prediction, cycle by cycle. What is undone, and what does it cost?
    [cache-lines] Divide one address into its parts. What happens on a miss, and on a write?
    [immediates] Put a branch's immediate together by hand. What happens to a negative one?
    [registers] One instruction writes a register in the cycle in which another reads it. Which value is read?
    [connected] The connection drops for a minute. What does the user see, and what have they missed?
    [tool-use] Follow one round in which the model calls a tool. What is the worst that it could do?
    [register-allocation] More values are alive than there are registers. Which goes to memory, and what happens at a call?
    [banning] A user is blocked while they are signed in. What happens to their next request?
    [arbiter] Two requests come in the same cycle. Follow both until they are answered.
    [converging] Two people change the same place at once, and each hears of the other late. Show both copies after each step.
    [logical-time] Three machines exchange two messages. Give each clock after each step. What can be told from comparing two of them?
    [handshake] The last acknowledgement of a close is lost. What does each side do?
    [arp] Two datagrams go to a host that has never been seen. Which frames are sent, and in what order?
    [datagrams] Two datagrams are sent, and only the second arrives. What does each side believe?
    [scaling] What would your model do without this scaling, and how is a new sample scaled?
    [days] One thing happens a minute before midnight, and the next a minute after. How many days does your code count?
    [pricing] Work out one bill by hand. Where is it rounded, and can it fall below zero?
    [grading] Work out one mark by hand, with a part that is missing and one that was done twice.
    [rating] One person rates the same thing twice, and another thing has no rating. What is shown for each?
    [friends] One person asks and the other accepts. Which records are there after each step, and who may take it?
    [messaging] Follow one message from its sender to its reader. How are the messages of just these two found again?
    [session] Someone copies another user's session id. What can they do with it, and until when?
    [video] Follow the counters through one line and one frame. When are the sync pulses sent, and when may colour be?
    [mapped-io] A program stores a word to a device. Which signals change, and why is the memory left alone?
    [http] A message arrives in three pieces, cut in its headers and in its body. What does your code do with each?
    [ring] Fill it, take one out and put one in. Where are its two ends after each step?
    [calling] Draw the stack during a recursive call. Who saves which registers, and who puts them back?
    [ssa] Take a variable that is set in both branches of an `if`. Where does its phi go, and why there?
    [cascade] Name everything that this removes, in order. The second step fails: what is left, and who notices?
    [two-stores] The network drops while this runs. What does each copy hold then, and how do they come to agree again?
    [tally] Two requests change this figure at once, or one fails half-way. Is the stored value still right?
    [subprocess] What goes to that program, and what comes back? What happens if it hangs or fails?
    [lagging] Take one row. Which other rows does its value come from, and were they all known at that time?
    [layout] Draw these bytes with their offsets. What happens with data that is shorter or longer than you expect?
    [blocks] Take a position just before the end of a block. Which blocks does this touch, and where in each?
    [fields] Give me one line that this reads correctly, and one that it gets wrong. What happens to that one?
    [effects] When does this run, and when does it run again? What is on the screen until its result arrives?
    [jumps] Write out the code that this generates for a small nested example. Where does each jump lead?
    [angles] Draw the triangle behind this line. What comes out for straight up, and for the opposite direction?
    [chance] What can the draw come to here? Which outcome would be wrong, and what rules it out?
    [pruning] Two items next to each other both have to go. Follow the loop: are both removed?
    [grid] Take a cell in a corner. Which neighbours does this look at, and what keeps it inside the grid?
    [deadline] From when is this time counted, and in which unit? What happens just before it is up, and just after?
    [patterns] Give one input that this accepts and should not, or refuses and should accept. What happens to it?
    [pointing] I click exactly on a border, or just outside. What does this work out?
    [ranking] Work out the order for three items by hand. What happens when two are level?
    [waiting] Draw the waveform of one exchange. Who raises which signal, and for how many cycles?
    [motion] Follow it over three steps as it nears an obstacle or an edge. Where does it end up?
    [widths] Put in the largest values that can occur. How many bits does each step need, and what is lost?
    [keeping] Follow one value to where it is stored. What is checked on the way, and what if the write fails?
    [summing-up] What is one row before this step, and what is one after it? What happens to a group with few or missing values?
    [race] Two requests pass that test at the same moment. What ends up stored?
    [in-step] The first write succeeds and the second fails. What is stored then, and what does the user see?
    [owner] I am signed in, and send this with the id of somebody else's data. What happens, line by line?
    [refusing] Give me one input for each of these checks. Then find a bad one that passes them all.
    [one-by-one] There are a thousand items, and the tenth fails. How many trips does it make, and what is the outcome?
    [state] From which states can this step be taken? What if it is sent twice?
    [fallback] Name two different failures that lead here. Is carrying on right for both?
    [trust] { $wording ->
        [1] The same request arrives twice, the second time from another user. What is stored after each?
       *[0] I send this request by hand, with values that your page would never send. What happens to the data?
    }
    [cases] Take one input through `{ $first }`. What does that case need that the others do not?
    [pair] Take one value through the one and back through the other. Is anything lost?
    [two-ways] How do the two differ in method and in cost? On which input does each win?
    [weights] Work out the result for two cases. Which term decides, and why that weight?
    [recursion] Trace it on a small input. What makes it stop, and how deep can it go?
    [formula] Explain each term, and work it out for one real case. For which values does it break down?
    [value] What happens just below that value, at it and just above? Why that value?
    [returned] Explain how it works now. What could the first version not do?
    [server] The server refuses this request, or takes ten seconds. What does the user see, and is the page still right?
    [writing] Follow one value from the user to where it is saved. What is checked, and what if saving fails?
    [form] Follow one submission. What does the form check, and what happens if I go round it?
    [loading] One of these replies is late, empty or an error. What is on the screen each time?
    [method] Take one small input through it by hand. Why is the result right, and which input would trouble it?
    [feature] Take one real use through these parts in turn. What does each hand to the next, and what if one fails?
    [reason] Show me the case that this is about. What would happen in it without that code?
    [steps] Take one real case through the code. What does each of these do for it, and where can it go wrong?
    [telling-apart] Which cases does it tell apart? Take one real example of each, and say what happens and why.
    [gathering] Which records end up in the result, and which are left out? What comes back when there are none?
    [settings] What does each of those settings do, and how would the result change with another value?
    [judging] Give one case that only just passes and one that only just fails. Why does the method get both right?
    [choosing] Several fit equally well, or none does. Which is chosen?
    [converting] Take one value through the conversion. Which input cannot be converted, and what happens to it?
    [computing] Work one real case out by hand. What comes out for an empty or extreme input?
    [taking-out] Take out the first item, the last, and one that is not there. What else has to change?
    [improving-it] Show a case before and after this. When would the change be wrong?
    [assigning] There are more requests than there is to give. Take one case through it: who gets what?
    [cause] In which case does this earlier code go wrong, and why does your change cure it?
    [attempts] What was the real cause, and why was the first attempt not enough?
    [redesign] How did it work before, and how does it work now? What did you gain, and what did you give up?
    [extending] What does it do since that commit that it did not before? Take one real case through the code as it is now.
    [speed] What was slow before, and why is it faster now? By how much?
    [tables] Draw these tables with their keys. Which links are one to many, and what happens when a row that others refer to is deleted?
    [columns] Why does it have these columns and types, and what stops the same thing from being stored twice?
    [classes] Draw these classes and their links. Which owns which, and what happens when one is removed?
    [hierarchy] I want one more kind. What must you write, and how does the right method come to be called?
    [figure] What does that figure mean, on which data was it measured, and what is it to be compared with?
    [tests] Which mistake in the code would make this test fail, and which would it miss?
    [circuit] { $wording ->
        [1] Draw the waveform of its main signals for one real use. What changes on which clock edge?
        [2] An input changes. How many cycles later does the output follow, and through which registers?
       *[0] Which of its signals are registers, and which are combinational? Take it through one clock cycle.
    }
    [wiring] Draw its modules, and follow one piece of data from an input to an output. In which cycle is it where?
    [logic] Work out its outputs by hand for one input. Which method is this, and which input is hardest for it?
   *[hardest] Take one real use of it from start to end. What can go wrong on the way, and what happens then?
}

exam-principle = { $ask ->
    [token] A signed token can be read by anyone and changed only with the key. Its signature and expiry have to be checked on each request.
    [hashing] Sign-in hashes what was typed and compares the hashes. A salt defeats prepared tables, and only a slow hash makes guessing costly.
    [outside-sign-in] The provider proves who the user is. That proof has to be verified, and the provider's id tied to one local account.
    [guard] A guard has to run before the handler, on the server. A check in the page only hides things.
    [roles] The role has to come from the server's own record or a signed token, and be checked for each action.
    [login] A sign-in proves who someone is at one moment. Each later action has to rest on that proof, or ask for it again.
    [one-time-code] A code or link is safe only if it is hard to guess, expires, works once, and allows few tries.
    [rate-limit] A limit needs a key, a window and a store. A count in memory is lost on restart and is not shared between servers.
    [cipher] The secrecy lies in the key, not the method. A key that ships with the program protects nothing from someone who has the program.
    [transaction] Writes in one transaction all take effect or none does. That holds only for those inside it, and only if a failure leads to a rollback.
    [last-one] If reading the count and lowering it are separate steps, both can pass. A conditional update, a lock or a constraint closes the gap.
    [giving-back] Undoing has to reverse every effect of the first action, and to test the state first so that it happens once.
    [payment] Amounts should be worked out where the user cannot change them, updated together, and tied to an order that can be paid once.
    [review-flow] Each step has to test the state that it starts from, or an item can skip or repeat one.
    [clash] Two ranges overlap exactly when each starts before the other ends. Whether touching counts depends on `<` or `<=`.
    [upload] The name, type and size all come from the sender. The receiver has to limit them and choose the stored name itself.
    [download] A transfer can stop at any point, so a part of a file must not pass for the whole. A path from a user has to be checked.
    [spreadsheet] Separators inside a value need quoting, and both ends must agree on the encoding. An import has to decide what one bad row does to the rest.
    [base64] Base64 makes data a third larger, and it is usually held and sent whole. It is an encoding, and hides nothing.
    [live] A push reaches only those who are connected at that moment. The others get it only if it is stored and fetched later.
    [listening] A listener runs on each change until it is removed. One that outlives its screen wastes work and can update what is gone.
    [model-call] A model's reply is untrusted input: it can be late, malformed or false, and a user's text in the prompt can steer it.
    [retrieval] Taking the best few always returns something. Only a threshold or a check tells that nothing fits.
    [streaming] The network cuts a stream anywhere, so the receiver has to keep the unfinished rest, and know when the stream has ended.
    [outside-api] An outside call needs a time limit, a test of its status and a way to fail. A key that is sent to the client is public.
    [cache] A cache trades freshness for speed. An entry is stale until it expires or the writer removes it.
    [paging] Counting from 1, a page starts at (page − 1) × size, and the number of pages rounds up. Without a fixed order, items can repeat or go missing.
    [search] Matching inside a text looks at every item, since an ordinary index does not help. Case and an empty query each need a decision.
    [waiting-for-typing] Each key restarts the timer, so only a pause sends. Replies can still come back out of order.
    [timer-job] A timer in a program fires only while that runs. The job should be safe to miss and to repeat.
    [notifying] Sending can fail apart from the action that caused it. Without a record of what was sent, it is lost or repeated.
    [recommending] A ranking is only as good as its score, whose terms need comparable scales. With no history it needs a fallback.
    [totals] A total depends on its filter and its grouping. A group with no records has no average, and has to be left out or given a value on purpose.
    [joining] An inner join drops a row with no partner, and a left join keeps it with nulls. Each partner gives a row of its own.
    [query-building] Bound parameters never become SQL. Whatever is joined into the text does, including column names and sort orders.
    [stored-logic] Logic in the database holds for every client, and a trigger runs as part of the statement that fires it. It is also harder to see and to test.
    [connection] Connections are few, and slow to open. Each has to be closed or given back on every path, which is what a pool and `finally` are for.
    [on-device] Local data outlives a restart, stays on one device, and can be cleared or changed by its user. Reading has to cope with none and with an old form.
    [saving] Writing and reading must agree on order and separators. Writing over the only copy loses it if the program stops half-way.
    [removing] They can be deleted with it, block the deletion, or be left pointing at nothing. Marking it as deleted keeps them valid.
    [toggling] Looking first and then adding can run twice at once. One entry for each person and item, kept unique, makes the count right.
    [nesting] With a parent's id in each item, the tree is rebuilt by grouping or recursion. Orphans and cycles have to be prevented.
    [cart] A cart is only a wish. Price and stock have to be read again, from a source that the buyer cannot change, when the order is made.
    [scanning] A code is plain text that anyone can copy. It has to be looked up, and a camera may report it many times.
    [location] A position needs permission, arrives later and has an error. The code needs a state for having none.
    [playback] A player works on its own time. The screen should follow its events, and the old item has to be stopped or released.
    [undoing] Each step keeps a copy of the state or its own inverse. A copy must not share what later changes, and a new step usually ends the redo list.
    [dragging] A drag keeps what is held and where it began. The data should change once, on a valid drop.
    [carousel] The index has to wrap round, and a click and the timer change the same index, so one of them has to give way.
    [animating] A step for each tick ties speed to the tick rate. A second timer adds to the first unless that is cancelled.
    [announcing] The sender need not know its listeners. In return the flow is harder to follow, and listeners have to be removed.
    [factory] Making objects in one place lets the rest depend only on what they share.
    [interceptor] What is done here holds for every request that goes through it. An error that it does not pass on looks like success to the caller.
    [retrying] A retry is safe only for what can be repeated. It needs a limit and a pause.
    [scraping] A scraper depends on a layout that can change without notice, and often fails by returning nothing. Counts and samples have to be checked.
    [collision] A hit is tested on simple shapes and at separate instants, so it only comes near what the player sees.
    [movement] Distance is speed times elapsed time. A fixed step for each frame makes the speed depend on the machine.
    [spawning] Chance alone can give an impossible result. Each pick has to be checked, and picking again must be sure to end.
    [opponent] It acts on what it tests, in the order of the tests. What it never looks at is its weakness.
    [winning] The test has to cover each way to win and the edges of the board, and run after every move that can end the game.
    [shortest-path] Each step tries whether going through one more place is shorter. Dijkstra needs weights that are not negative and takes O(V²), or O(E log V) with a heap; Floyd takes O(V³).
    [path-finding] Breadth first finds the fewest steps. A* finds the shortest path if its estimate is never too high; depth first promises neither.
    [spanning-tree] The lightest edge that leaves a group of vertices belongs to some minimum tree. A connected graph ends with V − 1 edges.
    [ordering] A task is ready when all before it are done. Any that never become ready lie on or behind a cycle. It can be done in O(V + E).
    [traversal] A queue goes level by level, and a stack or recursion goes deep. Marking what was seen ends cycles, and gives O(V + E) with adjacency lists.
    [backtracking] It chooses, goes on, and undoes the choice. The worst case is exponential, so cutting branches early matters most.
    [dynamic] Each entry answers a smaller problem, and must be ready before it is used. The cost is the number of entries times the work for one.
    [sorting] Simple sorts take O(n²). Merge and heap sort take O(n log n), and quicksort does on average. A sort is stable if equal items never pass each other.
    [halving] The data must be in order, and each round must make the range smaller. That gives O(log n).
    [balancing] A rotation or a split keeps the keys in order and bounds the height, so operations stay O(log n).
    [tree] Work along one path grows with the height, which is n in the worst case. The empty tree and the root are the special cases.
    [heap] Each parent comes before its children, so the first is on top. Adding and taking cost O(log n).
    [hash-table] Collisions are chained or probed. A look-up is O(1) on average while the table is sparse, and O(n) at worst.
    [linked-list] Changing links is O(1), and finding the place is O(n). The next node has to be kept before its link is overwritten.
    [compressing] In a prefix code, no code begins another. Huffman joins the two rarest each time, and the decoder needs the same table.
    [matching-text] Starting again costs O(nm) at worst. KMP reuses what has matched, for O(n + m).
    [expression] An operator waits until the next binds no tighter, or a bracket closes. The order of operands matters for `-` and `/`.
    [game-tree] Each side takes its best reply. A level multiplies the work by the number of moves; alpha-beta saves work and keeps the result.
    [improving] A heuristic gives no promise of the best. Chance or variety gets it out of a local optimum, so runs differ and need comparing.
    [numeric] The error comes from the step or the stopping rule, and from rounding. A case with a known answer shows it.
    [shuffling] Swapping each place with a random one of those not yet fixed is fair. Independent picks can repeat.
    [geometry] Degenerate cases give zero lengths and divisions by zero, and rounded values need a tolerance.
    [rasterising] A rasteriser steps along the faster axis. The slope, added up or kept as an error term, decides when the other moves.
    [curves] A point of such a curve is a weighted mean of control points, and the weights decide how far each one reaches.
    [clipping] Clipping accepts or rejects the easy cases at once, and cuts the rest at each edge in turn.
    [lexer] It takes the longest match, which needs a look ahead. A keyword is usually read as a name and then looked up.
    [parser] The next tokens choose the rule. Top-down parsing cannot take left recursion, and precedence comes from the grammar's levels or a table.
    [automata] The construction repeats until nothing new is added. It ends because there are only finitely many sets.
    [scopes] A look-up goes from the innermost scope outwards. A second declaration is usually an error only in the same scope.
    [code-generation] Each value needs a register or a place in memory, control flow becomes labels and jumps, and calls must keep to one convention.
    [optimising-code] A change is allowed only if no run can tell the difference. Side effects and aliases are what usually forbid it.
    [spectrum] Point k is k × fs / N. The resolution is fs / N, and what lies above fs / 2 folds back.
    [filtering] A filter trades noise against detail: a sharper or wider one costs more delay or blur. The edges need a rule of their own.
    [histogram] Each level is mapped to a new one. Stretching a narrow range also stretches its noise.
    [colour] A channel has a fixed range, so a result has to be clamped or it may wrap round. Hue and brightness are easier to change apart outside RGB.
    [cropping] Screen positions have to be shifted and scaled into the picture's own, and kept inside it.
    [locking] A lock makes a read and its write one step, if every user of the data takes it. Taking two in different orders can deadlock.
    [threads] Threads run in no fixed order. Shared data needs a lock or a queue, and most interfaces may be touched only from their own thread.
    [parallel] The serial part, communication and uneven shares limit the gain. Parts must not write to one place unguarded.
    [sockets] TCP is a stream of bytes, so messages need a length or a separator. UDP keeps them apart, and may lose or reorder them.
    [resending] The sender keeps what is not acknowledged, and sends it again on a timeout. Sequence numbers let the receiver drop copies.
    [reassembling] Only an unbroken run from the next expected byte can be passed on. Overlaps count once, and the buffer is bounded.
    [routing] In IP the longest matching prefix wins, and the time to live ends loops. The next hop's link address has to be found first.
    [consensus] Only what a majority holds can be committed, and any two majorities overlap. A higher term makes an old leader step down.
    [page-fault] The handler checks that the address is the process's own, maps a page, and lets the same instruction run again.
    [page-table] Parts of the address index each level, and the offset is kept. What is mapped has to be unmapped and freed when its owner ends.
    [counting-references] The count rises with each owner and falls with each release, and whoever takes it to zero frees. Changing and testing it must be one step.
    [allocating] Free space has to be found and handed out once. With blocks of many sizes, splitting and merging decide how much is wasted.
    [scheduling] A policy trades waiting time against fairness. Favouring short or urgent jobs can starve the rest, unless waiting raises priority.
    [evicting] FIFO drops the oldest, and LRU the longest unused. A loop just larger than the room makes both miss every time.
    [deadlock] A state is safe if all can finish in some order. Unsafe means that deadlock is possible, not that it has happened.
    [processes] A child inherits open descriptors. A reader sees the end only when every writing end is closed, and a child that nobody waits for stays a zombie.
    [system-call] A trap enters the kernel, and a number picks the handler. What a user passes must be checked, and copied across the boundary.
    [file-system] A name leads to a record of the file, and that to its blocks. Blocks that hold only addresses have to be freed too.
    [query-engine] Pages, indexes and the log have to agree. A page in use must not be evicted, and a changed one must be written before it is.
    [state-machine] The next state depends on this one and the input. Each state needs a way out, and a reset or start has to give a known one.
    [debouncing] A contact bounces for some milliseconds. A change counts only once it has lasted longer than that.
    [clock] Toggling every N cycles divides the frequency by 2N, and the counter needs enough bits for N.
    [digits] A table turns a digit into segments. Digits that share lines are lit in turn, fast enough to look steady.
    [serial-line] Both ends need one timing, from an agreed rate or a clock line. A frame marks the start, and only a check finds damage.
    [arithmetic-unit] In two's complement, adding and subtracting are the same for both. Comparing, shifting right and overflow differ.
    [control-unit] The opcode and function fields decide the signals. Each needs a value in every case, or combinational logic becomes a latch.
    [datapath] The next address is chosen among the following one, a branch target and a jump target, and is stored on a clock edge.
    [hazards] Forwarding passes on a result before it is written back. In a five-stage pipeline a load's result is too late for that, and costs a stall.
    [interrupt] The interrupted state has to be saved and restored whole. A handler should be short, and what it shares needs protecting.
    [control-loop] The proportional term answers the error, the integral removes a lasting one, and the derivative damps. Too much gain oscillates.
    [sensor] The scale comes from the converter's range and the sensor's data sheet. Noise and calibration limit the accuracy.
    [pulse-width] The clock and the counter's top give the period. The compare value gives the part of it that is on.
    [splitting] The test part stands for unseen data only if nothing was fitted or chosen on it, scaling included.
    [cleaning] Dropping rows biases the result unless they are missing at random. Filling in with one value shrinks the spread.
    [merging] A join drops or pads rows with no match, and multiplies those whose key repeats. Counting rows shows both.
    [features] A model sees only the features. A transform has to be fitted on the training data, and applied unchanged to the rest.
    [reducing] PCA keeps the directions of most variance, so scale matters. Distances in a t-SNE or UMAP picture are not to be read literally.
    [imbalance] Accuracy flatters on unequal classes; recall and precision for each show more. Only the training data may be resampled.
    [augmenting] Augmenting teaches the model what should not matter. Random changes belong to training, not to the data that it is measured on.
    [network] Each layer's output has to fit the next. Without a non-linear step between them, linear layers add up to one.
    [pretrained] Early layers carry general features over to a new task. The input has to be prepared as it was for the first training.
    [training] A step measures a loss and moves the weights against its gradient. A falling loss alone does not show that the model does well on new cases.
    [tuning] The best of many tries is partly luck. Its score is fair only on data that had no part in the choice.
    [loss] The loss is what training really optimises. Guessing evenly among C classes gives a cross-entropy of ln C.
    [gradient] The chain rule multiplies the gradient from above by the local one, and the result has its variable's shape. A finite difference checks it.
    [attention] Each position takes a mean of the values, weighted by how its query matches their keys. The cost grows with the square of the length.
    [generating] Training and sampling are different procedures. A low loss does not show that samples are good or varied.
    [neighbours] It compares with the stored samples, so scale and their number matter. A small k follows noise, and a large one blurs.
    [classifier] Each model assumes something of the data. A comparison needs the same split and measure, and a simple baseline.
    [clustering] Clustering finds groups even where there are none. The result depends on the distance, the scale and often the start.
    [measuring] A score means something only on unseen data and beside a baseline. One number hides which cases fail.
    [regression] A coefficient is the change that goes with one unit, the others held fixed, on the model's own scale. It shows association, not cause.
    [mixed-model] Random effects model what a group shares. Ignoring groups usually makes the standard errors too small.
    [forecast] A forecast must be tested on later times than it was fitted on. Shuffling lets the future leak in.
    [hypothesis] It is the chance of data at least this extreme if the null holds. It is neither the chance that the null is true nor the size of the effect.
    [simulating] The error of a mean falls with the root of the number of runs, so half the error takes four times as many.
    [timing] A fair timing uses the same input, leaves out preparation, and is repeated. Growth with size says more than one figure.
    [reinforcement] A value moves towards the reward plus the discounted value of what follows. Without exploring, better actions are never found.
    [polling] The delay is up to one interval, and the load grows with the number of clients. The timer has to stop when its page goes.
    [shrinking] One factor for both sides keeps the shape. Lossy compression cannot be undone.
    [shared-state] One owner keeps the screens in step. State in memory is lost on restart, and stays for the next user unless it is cleared.
    [damage] Health needs bounds, and dying must happen once, however many hits follow.
    [scrolling] A scroll event fires very often, so its work must be small. A position that was measured once is wrong after the layout changes.
    [skipping] Each level skips about a fixed share of the one below, so a search takes O(log n) on average.
    [grouping] Two items are together if they have one root. Shortening paths and joining by size make that nearly constant.
    [external-sort] Each pass reads and writes everything. Longer runs and merging more at once mean fewer passes.
    [strength] A left shift multiplies by a power of two. An arithmetic right shift rounds down, where signed division usually rounds towards zero.
    [predicting] Instructions from the wrong path must change nothing. The cost is the cycles until the branch is decided.
    [cache-lines] The index picks a set, the tag tells whether it is the right block, and the offset picks the byte. A changed line must reach memory before it is replaced.
    [immediates] Each format keeps its bits in other places. Extending the sign copies the top bit, and a branch's offset is scaled.
    [registers] A write takes effect on a clock edge, and a read is usually immediate. In MIPS and RISC-V, register 0 must stay zero.
    [connected] A connection can end at any time. The client has to connect again, and fetch what it missed.
    [tool-use] The model only asks, and your code acts. So arguments need checking, and the rounds need a limit.
    [register-allocation] Values that are alive together cannot share a register. The rest are spilled, and a call may overwrite those that the caller has to save.
    [banning] A block holds only where it is checked, and a sign-in from before it may still be valid.
    [arbiter] One port serves one access at a time. The other side has to be held, and must not be held for ever.
    [converging] Copies agree only if the result does not depend on the order of arrival, so each tie needs a rule that all share.
    [logical-time] A logical clock orders a cause before its effect. It says nothing of real time.
    [handshake] Each direction closes by itself, and the side that closes first waits, in case its last acknowledgement was lost.
    [arp] A datagram has to wait for the reply, one request serves all that wait, and what was learnt goes stale.
    [datagrams] A datagram arrives whole or not at all, in any order. Whatever more is needed, the program has to do itself.
    [scaling] Distances and gradients are ruled by the largest numbers. The scale must come from the training part alone.
    [days] A calendar day is not 24 hours since the last time, and it depends on the time zone.
    [pricing] The order of discounts and rounding changes the amount, and binary fractions cannot hold cents exactly.
    [grading] A mark needs a rule for what is missing or repeated, and should be worked out where the student cannot change it.
    [rating] An average that is stored must follow every change to its parts. One that is worked out each time must allow for none.
    [friends] A mutual link is either one record that is read both ways, or two that must change together.
    [messaging] A conversation is found from both directions, and each read has to check that the reader is part of it.
    [session] Whoever holds the id is that user. So it must be impossible to guess, and the server must be able to end it.
    [video] A screen is drawn one pixel a clock, and each line and frame has a blank part that holds its sync pulse.
    [mapped-io] The same load and store serve both. The address alone decides which one is enabled.
    [http] An empty line ends the headers. The body has no end mark of its own: its length or its chunks say when it is whole.
    [ring] With two indices alone, full and empty look alike. A count or one unused place tells them apart.
    [calling] Each call needs its own return address, arguments and locals, and both sides must agree on who saves what.
    [ssa] A phi stands where two definitions can meet, which is the dominance frontier of the blocks that define it.
    [cascade] What refers to a record has to be removed or changed with it. Without a transaction, a failure in between leaves part of that undone.
    [two-stores] Two copies agree only if one of them is taken as the truth, and the other is brought up to date after a failure.
    [tally] A stored total is right only if every change to what it counts also changes it, exactly once.
    [subprocess] Another program tells how it went only through its output and its exit code, and may never end.
    [lagging] A feature may use only what was known before the thing that is predicted. That depends on the order of the rows.
    [layout] Writer and reader have to agree on each field's place, length and byte order, and no access may pass the end.
    [blocks] The quotient by a block's size gives the block, and the remainder the place in it.
    [fields] Cutting at a separator works only while no value contains it and every field is there.
    [effects] An effect runs after the screen is drawn, and again when one of its dependencies changes. Replies can arrive late.
    [jumps] A forward jump is emitted before its target, so it needs a label, or has to be filled in later.
    [angles] The result depends on where angle zero lies, which way angles turn, and whether they are in degrees or radians.
    [chance] Code that draws at random has to be right for every draw, and one run shows only one of them.
    [pruning] Removing an item can move the later ones, so a loop that simply goes on may skip one.
    [grid] A cell on the edge has fewer neighbours, so each step has to be checked against the bounds.
    [deadline] Both sides of the comparison have to come from the same clock, in the same unit.
    [patterns] A pattern covers only the forms that its author thought of, so what does not match needs a plan too.
    [pointing] A position on the screen has to be shifted and scaled into the program's own coordinates.
    [ranking] A ranking is only as good as its measure, and items that are level need a rule too.
    [waiting] Each side has to hold its signal until the other has seen it, or a step is lost or done twice.
    [motion] A position changes in steps, so a fast object can be on one side of something now and past it next.
    [widths] A product needs about as many bits as its factors together, and a shift to the right drops the lowest ones.
    [keeping] What is stored outlasts the program, so a wrong value has to be stopped before the write, and a failed write noticed.
    [summing-up] Grouping turns many rows into one, and what it leaves out cannot be seen in the result.
    [race] A test and a later write are two steps, and another request can come between them. A constraint, a conditional update or a lock prevents it.
    [in-step] Separate writes can fail separately. A transaction, or undoing the first, keeps them in step.
    [owner] Being signed in is not being allowed. The record's owner has to be compared with the user that the server knows.
    [refusing] A check stops only what it names. What was not thought of, and what changes after the check, gets through.
    [one-by-one] Each trip to a store or a server takes time and can fail by itself. One query or one batch does the same at once.
    [store] A relational database enforces types, keys and references, and joins tables. A document store keeps nested data whole, and leaves those checks to the program.
    [state] A step has to test the state that it starts from, or it can be repeated or taken out of turn.
    [fallback] A fallback that takes every failure also hides those that nobody expected.
    [trust] Anything in a request can be forged. Only what the server checks is sure.
    [cases] Each case has to leave things as the code after it expects, and an input that fits none needs an answer too.
    [pair] The two have to agree on every detail, so a change to one needs a change to the other. A round trip tests both.
    [two-ways] Two ways to one result can check each other. Which is better depends on the size and the shape of the input.
    [weights] A weight means something only beside the range of its term.
    [recursion] Something has to end the chain of calls, and the depth is the longest such chain.
    [formula] A formula holds for a range and in certain units. Zero, negative values and rounding are where it usually fails.
    [value] A limit needs a reason: a rule of the subject, or a measurement of what happens on each side of it.
    [returned] Each later change answers a case that the earlier version did not cover.
    [server] The page holds only a copy. It has to wait for the reply, or take its change back on a failure.
    [writing] What is saved outlives the mistake, so checks come first, and success is reported only after the write.
    [form] A check in the form is for the user's comfort. Whatever stores the data has to check again.
    [loading] Loading, empty and failed are three different states, and replies can come in any order.
    [method] A loop is explained by what is true after each round. Its cost is how often the innermost step runs.
    [feature] A feature is explained by following one piece of data through it, and saying where that is checked and kept.
    [reason] A decision is explained by the case that forced it, and by what the other way would have cost.
    [steps] A step is explained by what it needs, and by what is different after it.
    [telling-apart] Conditions have to cover every case between them, and their order decides where two overlap.
    [gathering] A result that is put together from several tables depends on how they are matched, and on what a missing row means.
    [settings] A setting is justified by what happens with another value.
    [judging] A test can be wrong in two ways, by letting in and by keeping out, and the borderline shows both.
    [choosing] A choice needs a measure, a rule for ties, and an answer for nothing.
    [converting] A conversion can lose range, precision or meaning, and has to say when it fails.
    [computing] A result is checked against one that was reached another way.
    [taking-out] All that refers to an item, counts and positions included, has to change with it.
    [improving-it] An improvement must leave the result the same, and its gain has to be measured.
    [assigning] The order of the requests decides who gets what. When nothing is left, one has to wait, be refused, or take the place of another.
    [cause] The cause is the first place where the state parts from what was meant. A fix is shown by the failing case, run again.
    [attempts] An attempt that treats the symptom leaves the cause, which then shows in another case.
    [redesign] A change of design is justified by something that was hard before and is easy now.
    [extending] A change has to be right for its own case, and leave the earlier ones as they were.
    [speed] A gain comes from doing less work or waiting less, and is shown by timing the same input before and after.
    [tables] The key that links two tables lies on the side of the many, and many to many needs a table of its own. A link is kept right only where the database is told to enforce it.
    [columns] A key tells rows apart. Only a unique constraint on what identifies the real thing stops it from being stored twice.
    [classes] A fact that is kept in one place cannot disagree with itself. A link that is kept on both sides has to be changed on both.
    [hierarchy] Callers use what the kinds share. What differs has to be overridden, or tested for.
    [figure] A result needs its data, its method and a baseline. One run does not show how much it varies.
    [tests] A test shows only what it asserts, on the inputs that it tries.
    [circuit] All blocks work at once. Registers change together on a clock edge, and combinational outputs follow their inputs.
    [wiring] Modules meet at their ports, so each connection has to agree in width, direction and cycle.
    [logic] Without a clock, the outputs follow the inputs alone, and have to be given a value for every input.
   *[hardest] An explanation follows one concrete input to its result, and then one that fails.
}
