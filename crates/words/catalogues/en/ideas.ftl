## The ideas that courses teach: what each is called, and what an examiner asks about it.

idea-name = { $idea ->
    [token] Sign-in tokens
    [hashing] Storing passwords
    [outside-sign-in] Signing in through another service
    [guard] Guarding what is private
    [roles] Roles
    [login] Signing in
    [one-time-code] Codes that prove who you are
    [rate-limit] Limiting requests
    [cipher] Encryption
    [transaction] Transactions
    [last-one] Taking something that can run out
    [giving-back] Undoing an order
    [payment] Money changing hands
    [review-flow] Moving from one state to the next
    [clash] Finding clashes
    [upload] Uploading files
    [download] Downloads
    [spreadsheet] Import and export
    [base64] Files as text
    [live] Live messages
    [listening] Keeping the screen in step with the database
    [model-call] Calling a language model
    [retrieval] Retrieval
    [streaming] Streaming a reply
    [outside-api] Relying on another service
    [cache] Caching
    [paging] Paging
    [search] Search
    [waiting-for-typing] Searching while typing
    [timer-job] Work on a timer
    [notifying] Notifications
    [recommending] Recommending
    [totals] Totals
    [joining] A query across tables
    [query-building] Building SQL in code
    [stored-logic] Logic inside the database
    [connection] Reaching the database
    [on-device] Keeping data on the device
    [saving] Saving to a file
    [removing] Deleting
    [toggling] Likes and votes
    [nesting] Nested data
    [cart] The cart
    [scanning] Scanning codes
    [location] Location
    [playback] Playback
    [undoing] Undo
    [dragging] Dragging
    [carousel] The carousel
    [animating] Animation
    [announcing] Telling other parts of a change
    [factory] A factory
    [interceptor] One place for every request
    [retrying] Trying again
    [scraping] Collecting data from sites
    [collision] Collisions
    [movement] Movement
    [spawning] Placing things at random
    [opponent] The computer's behaviour
    [winning] The rules of the game
    [shortest-path] Shortest paths
    [path-finding] Finding a path
    [spanning-tree] The minimum spanning tree
    [ordering] Ordering by dependency
    [traversal] Exploring a graph
    [backtracking] Searching with dead ends
    [dynamic] Dynamic programming
    [sorting] Sorting
    [halving] Binary search
    [balancing] Keeping a tree balanced
    [tree] A tree
    [heap] A heap
    [hash-table] A hash table
    [linked-list] A linked list
    [compressing] Huffman and other codes
    [matching-text] Finding a pattern in text
    [expression] Evaluating expressions
    [game-tree] Looking ahead in a game
    [improving] Searching for a good solution
    [numeric] A numerical method
    [shuffling] Shuffling
    [geometry] Geometry
    [rasterising] Drawing lines and circles
    [curves] Curves
    [clipping] Clipping
    [lexer] The lexer
    [parser] The parser
    [automata] Automata and parsing tables
    [scopes] Names and types
    [code-generation] Generating code
    [optimising-code] Optimising generated code
    [spectrum] The spectrum
    [filtering] Filtering
    [histogram] Remapping brightness
    [colour] Colour
    [cropping] Cropping
    [locking] Locks and semaphores
    [threads] Work in the background
    [parallel] Running in parallel
    [sockets] Talking over a socket
    [resending] Reliable delivery
    [reassembling] Putting pieces back in order
    [routing] Forwarding packets
    [consensus] Agreeing among servers
    [page-fault] Page faults
    [page-table] Page tables
    [counting-references] Counting references
    [allocating] Allocating memory
    [scheduling] Scheduling
    [evicting] Choosing what to evict
    [deadlock] Avoiding deadlock
    [processes] Processes and pipes
    [system-call] System calls
    [file-system] The file system
    [query-engine] Inside a database
    [state-machine] A state machine
    [debouncing] Debouncing
    [clock] Dividing the clock
    [digits] The digit display
    [serial-line] Reading from a wire
    [arithmetic-unit] The arithmetic unit
    [control-unit] Decoding instructions
    [datapath] The datapath
    [hazards] Pipeline hazards
    [interrupt] Interrupts
    [control-loop] The control loop
    [sensor] Reading a sensor
    [pulse-width] Driving by pulse width
    [splitting] Testing on unseen data
    [cleaning] Cleaning the data
    [merging] Combining the data
    [features] Choosing features
    [reducing] Reducing dimensions
    [imbalance] Unequal classes
    [augmenting] Augmenting the data
    [network] The network's shape
    [pretrained] Starting from a trained model
    [training] Training
    [tuning] Choosing the settings
    [loss] The loss
    [gradient] Gradients
    [attention] Attention
    [generating] A generative model
    [neighbours] Nearest neighbours
    [classifier] Choosing a model
    [clustering] Clustering
    [measuring] Judging the model
    [regression] A regression
    [mixed-model] A mixed model
    [forecast] Forecasting
    [hypothesis] A hypothesis test
    [simulating] Simulation
    [timing] Comparing speed
    [reinforcement] Learning from rewards
    [polling] Keeping the page current
    [shrinking] Making pictures smaller
    [shared-state] State that screens share
    [damage] Damage
    [scrolling] Following the scroll
    [skipping] A skip list
    [grouping] Joining sets
    [external-sort] Sorting more than fits in memory
    [strength] Cheaper arithmetic
    [predicting] Predicting branches
    [cache-lines] The cache
    [immediates] Immediates
    [registers] The register file
    [connected] A live connection
    [tool-use] Letting a model use tools
    [register-allocation] Allocating registers
    [banning] Blocking a user
    [arbiter] Sharing one memory
    [converging] Changes made at the same time
    [logical-time] Ordering events across machines
    [handshake] Opening and closing a connection
    [arp] Finding a neighbour
    [datagrams] Datagrams
    [scaling] Scaling the data
    [days] Counting days
    [pricing] Working out a price
    [grading] Marks
    [rating] Ratings
    [friends] Requests between users
    [messaging] Messages between users
    [session] Sessions
    [video] Driving a screen
    [mapped-io] Devices as memory
    [http] Speaking HTTP
    [ring] A circular queue
    [calling] Calling a function
    [ssa] Building SSA form
    [cascade] Deleting with all that depends on it
    [two-stores] Data on the device and on the server
    [tally] A stored total
    [subprocess] Running another program
    [lagging] Features from earlier rows
    [layout] The layout of the bytes
    [blocks] From an offset to its block
    [fields] Cutting text into fields
    [effects] Loading data into a screen
    [jumps] Generating jumps
    [angles] Angles and directions
    [chance] Leaving things to chance
    [pruning] Removing items while going through them
    [grid] Neighbouring cells
    [deadline] When the time is up
    [patterns] Matching patterns
    [pointing] From the pointer to what it means
    [ranking] Deciding what comes first
    [waiting] Modules that wait for each other
    [motion] Moving step by step
    [widths] Arithmetic in a fixed number of bits
    [keeping] Saving a change
    [summing-up] Grouping the rows
    [classes] The data model
    [tables] The database
    [figure] Results
    [tests] Tests
   *[other] { $idea }
}
idea-ask = { $ask ->
    [token] What did you decide to put in the token, and how did you check that an expired or altered one is turned away?
    [hashing] Why did you store passwords this way, and what could someone still do with a copy of the database?
    [outside-sign-in] How did you decide to tie the outside identity to your own accounts, on a first visit and on a later one?
    [guard] How did you decide what needs guarding, and how did you check that going straight to the address does not get round it?
    [roles] Where did you decide to enforce who may do what, and what stops a user who sends the request without your page?
    [login] What did you decide should follow from a successful sign-in, and what did you try to get in without the right password?
    [one-time-code] How did you decide what a user must prove here, and what stops someone from guessing or replaying it?
    [rate-limit] How did you settle on the limit and on whom it counts against, and how did you test it?
    [cipher] Why did you choose this scheme, and how did you check that what is encrypted comes back exactly?
    [transaction] Which changes did you decide must succeed or fail together here, and how did you test a failure half-way?
    [last-one] What did you decide should happen when two people ask at the same moment, and only one of them can have it?
    [giving-back] What did you decide has to be put back or settled here, and how did you check that it cannot happen twice?
    [payment] How did you make sure that the amounts stay right if this is interrupted or sent twice?
    [review-flow] Which changes of state did you decide to allow, and what keeps an item from skipping or repeating a step?
    [clash] Which ways of overlapping did you have to cover, and how did you check the cases that only just touch?
    [upload] How did you decide where an uploaded file is kept and under what name, and what happens to one that is too large or not what it claims?
    [download] What did you decide should happen when a download fails half-way, or the file is no longer there?
    [spreadsheet] How did you decide what goes into which column, and which awkward values did you try it on?
    [base64] Why did you carry files as Base64 text rather than as files, and at what size would that stop working?
    [live] How did you decide who receives each message, and what happens to one that is sent while its receiver is away?
    [listening] Why did you listen for changes rather than load once, and how did you check that the screen never shows stale data?
    [model-call] What did you decide to do when the model's reply is wrong or not in the form that you asked for, and how did you test that?
    [retrieval] How did you decide what counts as a relevant passage, and which queries did you judge it on?
    [streaming] Why did you send the reply in pieces, and what did you decide should happen when the stream breaks half-way?
    [outside-api] What did you decide should happen when that service is slow, down or sends something unexpected?
    [cache] What did you decide to keep in the cache, and how do you stop it from serving something out of date?
    [paging] Why did you split the pages here rather than on the other side, and how did you check the last page and an empty one?
    [search] How did you decide what counts as a match, and which searches did you try it on?
    [waiting-for-typing] How did you settle on the delay, and what happens when an older reply arrives after a newer one?
    [timer-job] Why did you do this on a timer, and what happens to a run that is missed or overlaps the next?
    [notifying] How did you decide when someone is told, and how did you check that nobody is told twice or not at all?
    [recommending] How did you decide what makes one match better than another, and what did you judge the results against?
    [totals] How did you decide what is counted here, and how did you check the totals against the raw data?
    [joining] Why did you join the tables this way, and what happens to a row that has no partner?
    [query-building] How did you keep what a user types from becoming part of the SQL, and what did you try against it?
    [stored-logic] Why did you put this in the database rather than in the program, and how did you test it?
    [connection] How did you decide when a connection is opened and closed, and what happens when one fails?
    [on-device] Why did you keep this data on the device in this form, and when would that stop being enough?
    [saving] How did you decide on the file's format, and what happens when it is missing or only half written?
    [removing] What did you decide should become of the records that refer to the one being deleted?
    [toggling] How did you make sure that one person counts once, even when they click twice quickly?
    [nesting] Why did you store the nesting this way, and what happens to the children when their parent goes?
    [cart] Where did you decide to keep the cart, and what happens when a price or the stock changes before the order?
    [scanning] What did you decide should happen when a code is unknown, or is scanned twice?
    [location] What did you decide to do when the position is refused, late or inaccurate?
    [playback] How did you keep the player and everything that shows it in step, and which case was hardest to get right?
    [undoing] What did you decide to record for each step, and how did you check that several undos in a row restore everything?
    [dragging] What did you decide should happen when something is dropped where it does not belong?
    [carousel] How did you handle going from the last slide to the first, and a click while it is still moving?
    [animating] How did you decide how far it moves on each tick, and what happens when it is started again before it ends?
    [announcing] Why did you announce the change rather than call the other parts directly, and what did that make harder?
    [factory] Why did you make these objects in one place, and what would you touch to add another kind?
    [interceptor] What did you decide to handle here for all requests, and what did you leave to each caller?
    [retrying] How did you decide which failures are worth another try, and when to give up?
    [scraping] How did you check that what you collected is complete and right, and what breaks when the page changes?
    [collision] How did you decide what counts as a hit and what follows from it, and how did you test that?
    [movement] How did you tune the movement, and how did you check that it feels the same on a slower machine?
    [spawning] How did you decide what appears where, and how do you know that the result is never a bad start?
    [opponent] How did you decide what the computer does next, and in which situation does it behave badly?
    [winning] Which positions were hardest to judge correctly, and how did you test them?
    [shortest-path] Why did you choose this way of finding the shortest path, and how did you check a place that cannot be reached?
    [path-finding] How did you decide which place to explore next, and how do you know that the path found is a good one?
    [spanning-tree] Why did you choose this way of picking each edge, and what happens when the graph is not connected?
    [ordering] How did you work out a valid order, and how did you check what happens when there is a cycle?
    [traversal] What did you need this search to find out, and how did you make sure that nothing is visited twice or missed?
    [backtracking] How did you decide which way to try next and when to turn back, and how did you check the result?
    [dynamic] How did you decide what each entry of the table stands for, and which small case did you check it on by hand?
    [sorting] Which inputs did you try this sort on, and what did they show about its cost?
    [halving] How did you decide where each half begins and ends, and which cases at the edges did you check?
    [balancing] Which case of rebalancing was hardest to get right, and how did you check the tree afterwards?
    [tree] Why did you keep this data in a tree of this shape, and how did you check that it is right after a change?
    [heap] What did you decide to keep in the heap and in which order, and how did you check that the right item comes out first?
    [hash-table] How did you decide to handle two keys that land in one place, and what happens as the table fills?
    [linked-list] In which order did you decide to change the links, and how did you check the first node, the last and an empty list?
    [compressing] How did you decide what to combine at each step, and what did you check the result against?
    [matching-text] What did you decide to do after a mismatch, and which text did you check it on?
    [expression] How did you handle precedence and brackets, and which malformed expressions did you try?
    [game-tree] How did you decide how far to look ahead and how to score a position?
    [improving] How did you decide what makes one solution better, and how do you know how close to the best you get?
    [numeric] How did you decide that the result is accurate enough, and which known answer did you compare it with?
    [shuffling] How did you decide what comes next in a shuffle, and how did you check that nothing repeats or is left out?
    [geometry] How did you work out the geometry here, and which degenerate case did you have to handle?
    [rasterising] How did you decide which pixel comes next, and how did you check steep, flat and reversed cases?
    [curves] How did you decide how finely to sample the curve, and how did you check its ends and joints?
    [clipping] How did you handle a line that lies wholly outside, or parallel to an edge, and how did you check those?
    [lexer] How did you decide where one token ends and the next begins, and which input was hardest to split correctly?
    [parser] How did you turn this part of the grammar into code, and which wrong programs did you try it on?
    [automata] How did you know when the construction is finished, and which example did you check it on by hand?
    [scopes] How did you decide what is recorded of a name and how it is found again, and which wrong programs did you test with?
    [code-generation] What was hardest about translating this, and how did you check that the generated code does the same as its source?
    [optimising-code] How did you make sure that this keeps the program's meaning, and how much did it gain?
    [spectrum] How did you choose the sampling and the length of the transform, and which known signal did you check it on?
    [filtering] Why did you choose this filter and its strength, and what does it take away that you wanted to keep?
    [histogram] How did you decide what each brightness becomes, and on which kind of picture does it go wrong?
    [colour] Why did you work in this colour space, and how did you keep the values within range?
    [cropping] How did you map what the user sees to the pixels of the picture, and how did you check its edges?
    [locking] What did you decide has to wait here, and what could go wrong if two ran at once without it?
    [threads] Why did you give this work a thread of its own, and how did you keep what it shares with the rest safe?
    [parallel] How did you decide to divide the work, and when was the parallel version really faster?
    [sockets] How did you decide where one message ends and the next begins, and what happens when the other side goes away?
    [resending] How did you decide when something is sent again, and how did you test loss and reordering?
    [reassembling] How did you decide to hold pieces that arrive early or overlap, and which case was hardest?
    [routing] How did you decide where a packet goes next, and what happens when that is not known?
    [consensus] Which order of failures and late messages was hardest to handle, and how did you find it?
    [page-fault] How did you tell a fault that you can mend from one that must end the process, and how did you test both?
    [page-table] How did you decide which permissions each page gets, and what went wrong when they were not right?
    [counting-references] How did you make sure that the count is right on every path, so that nothing is freed early or never?
    [allocating] Why did you choose this way of finding and merging free blocks, and what does it cost in speed or waste?
    [scheduling] How did you decide what runs next, and could anything wait for ever?
    [evicting] How did you decide what is thrown out, and which pattern of use makes that a bad choice?
    [deadlock] How did you decide when processes are stuck or could become so, and which case did you test?
    [processes] How did you decide who waits for whom and who closes what, and what happened when that was wrong?
    [system-call] What did you have to check about what a user program passes in, and how did you test a bad argument?
    [file-system] How did you decide where a file's blocks are recorded, and how did you check that all are freed again?
    [query-engine] What did you have to keep consistent here, and which test showed you a mistake in it?
    [state-machine] How did you decide on these states, and how did you check that it cannot get stuck in one?
    [debouncing] How did you settle on how long a signal must be steady, and what did you see without that wait?
    [clock] How did you work out this frequency, and what goes wrong if it is much higher or lower?
    [digits] How did you choose how fast the digits are scanned, and how did you check what they show?
    [serial-line] How did you decide where a message begins and ends, and what happens to one that arrives damaged?
    [arithmetic-unit] How did you handle signed values and overflow, and which operands did you test with?
    [control-unit] Which instruction was hardest to give the right control signals, and how did you see that they were right?
    [datapath] How did you decide where the next instruction comes from after a branch or a jump, and how did you check it?
    [hazards] How did you decide when to forward and when to stall, and which sequence of instructions did you test it with?
    [interrupt] What did you decide must happen at once and what can wait, and how does the program carry on afterwards?
    [control-loop] How did you arrive at these settings, and how did it behave before they were right?
    [sensor] How did you turn the raw reading into a real value, and what did you check it against?
    [pulse-width] How did you work out the period and the duty cycle, and how did you check them on the hardware?
    [splitting] Why did you split the data this way, and how did you make sure that nothing from the test part reached the training?
    [cleaning] How did you decide what to drop or fill in, and how might that choice have changed your results?
    [merging] How did you check that no rows were lost or doubled when you reshaped the data?
    [features] Why did you represent the data this way, and what did you compare it with?
    [reducing] How did you decide how many dimensions to keep, and what is lost?
    [imbalance] Why did you treat the unequal classes this way, and which measure showed whether it helped?
    [augmenting] Why did you choose these changes to the training data, and what difference did they make?
    [network] How did you settle on these layers and sizes, and what else did you try?
    [pretrained] Why did you start from this model, and how did you decide which parts to train?
    [training] How did you choose the learning rate and when to stop, and what did you look at to decide?
    [tuning] How did you choose the settings to try, and how do you know that the best one was not just lucky?
    [loss] How did you get from the formula to this code, and how did you check that its values are right?
    [gradient] How did you derive this gradient, and how did you check it?
    [attention] How did you keep track of the shapes through this step, and how did you check what each position can see?
    [generating] Which part of the method was hardest to turn into code, and how did you judge what it generates?
    [neighbours] How did you decide how distance is computed and how many neighbours count, and how did you check it?
    [classifier] Why did you choose this model for your data, and what did you compare it with?
    [clustering] How did you decide how many groups there are, and how do you know that they mean something?
    [measuring] Why is this the right measure for your problem, and where does your model go wrong most?
    [regression] Why did you choose this model and these variables, and how did you check that its assumptions hold?
    [mixed-model] How did you decide which effects are random, and how do you read the coefficient that matters most?
    [forecast] Why did you choose this model of the series, and how did you test it on times that it had not seen?
    [hypothesis] Why does this test fit your data, and what can and cannot be concluded from its result?
    [simulating] How did you decide how many runs are enough, and what did you check the outcome against?
    [timing] How did you make the comparison fair, and what explains the difference that you measured?
    [reinforcement] How did you decide how rewards now and later are weighed, and how did you see that it really learns?
    [polling] Why did you ask the server again and again rather than have it tell you, and how did you settle on how often?
    [shrinking] How did you settle on the size and quality of a picture, and what did that save or cost?
    [shared-state] Why did you keep this state in one place for several screens, and what has to happen to it when the user changes or the app restarts?
    [damage] How did you settle on these rules for damage, and how did you check what happens when health runs out?
    [scrolling] How did you work out the position at which the page changes, and how did you check it in a window of another size?
    [skipping] How did you decide how many levels a node gets, and how did you check the links on each level after a change?
    [grouping] How did you keep track of which items belong together, and how did you keep that fast?
    [external-sort] How did you decide how many runs to merge at once and how to share the memory, and what did you measure?
    [strength] For which operands is the cheaper form the same as the original, and how did you check the negative ones?
    [predicting] How did you decide what to predict, and what has to be undone when the prediction is wrong?
    [cache-lines] How did you divide an address and decide what happens on a miss, and how did you test that?
    [immediates] How did you put each format's immediate together and extend its sign, and which instructions did you test it with?
    [registers] When did you decide that a write takes effect, and what does an instruction read from a register that is just being written?
    [connected] When did you decide to open and close the connection, and what does the page do when it drops?
    [tool-use] How did you decide what the model may do through these tools, and what stops it from doing more, or going on for ever?
    [register-allocation] How did you decide which values get a register and which go to memory, and how did you check that none is overwritten while still needed?
    [banning] What did you decide that a blocked user can still do, and where is that enforced?
    [arbiter] How did you decide who is served first when two ask at once, and what happens to an access that is under way?
    [converging] How did you decide the order of two changes that were made at the same time, and how did you check that all copies end up alike?
    [logical-time] How did you decide when the clock advances and how two are combined, and how did you check the order that it gives?
    [handshake] How did you decide when a connection is really over, and how did you check each side closing first?
    [arp] What did you decide to do with a datagram while its next hop's address is unknown, and when is a learnt address forgotten?
    [datagrams] What did you decide should happen when a datagram is lost, comes twice or overtakes another?
    [scaling] Why did you scale the data this way, and on which part of it did you work out the scale?
    [days] How did you decide where one day ends and the next begins, and how did you test that without waiting for it?
    [pricing] How did you decide what goes into the amount and in which order, and which bill did you check by hand?
    [grading] How did you decide what counts towards the mark, and which borderline case did you work out by hand?
    [rating] How did you keep the average right when a rating is added, changed or taken back?
    [friends] How did you decide to store a link between two people, and what happens when both ask each other?
    [messaging] How did you decide to store who said what to whom, and what keeps a third person from reading it?
    [session] How did you decide what a session holds and when it ends, and how did you check that an old one is refused?
    [video] How did you get from the counters to the colour of a pixel, and how did you check that things appear where they should?
    [mapped-io] How did you divide the addresses between memory and the devices, and how did you check that a store reaches only one?
    [http] How did you decide where the headers and the body end, and which odd request did you try?
    [ring] How did you decide to tell a full queue from an empty one, and how did you check the moment when it wraps round?
    [calling] How did you decide what a call keeps on the stack, and how did you check it with recursion and many arguments?
    [ssa] How did you decide where a phi is needed, and which loop or branch did you check it on?
    [cascade] How did you work out everything that has to go with it, and what is left if the deleting stops half-way?
    [two-stores] Which copy did you decide to trust when the device and the server differ, and what did you see when the remote step failed?
    [tally] Why did you store this figure rather than work it out each time, and how did you check that it stays right after every change?
    [subprocess] Why did you run this as a separate program, and what did you decide should happen when it fails or gives something unexpected?
    [lagging] How did you choose how far back to look, and how did you check that no row sees what came after it?
    [layout] How did you work out where each field lies in the bytes, and what did you compare them with to check?
    [blocks] How did you work out which block a position falls in, and how did you test the borders between blocks?
    [fields] Why did you choose this format, and what happened when a field was missing or had the separator in it?
    [effects] How did you decide when this has to run again, and what does the screen show before its data is there?
    [jumps] How did you decide where each jump goes before its target exists, and which nested case did you check it on?
    [angles] How did you derive this geometry, and how did you check it in every direction?
    [chance] What did you leave to chance and what must hold whatever is drawn, and how did you check that?
    [pruning] How did you make sure that the loop skips nothing when an item is removed under it, and how did you test that?
    [grid] How did you decide what a cell takes from its neighbours, and how did you check the edges and corners?
    [deadline] How did you decide when the time is up and what follows from it, and how did you test that?
    [patterns] How did you decide what the pattern has to accept, and which awkward inputs did you try it on?
    [pointing] How did you get from the pointer's position to the thing that is meant, and how did you check the edges?
    [ranking] Why is that the right measure to rank by, and how did you check that the best ones really come first?
    [waiting] How did you decide when each side may go on, and what did you see when a signal came a cycle early or late?
    [motion] How did you decide how it moves on each step and what stops it, and how did you check that?
    [widths] How did you choose the widths and the scaling here, and how did you check the largest and the negative values?
    [keeping] What did you decide has to be true before this is stored, and what happens when storing it fails?
    [summing-up] Why did you group the data this way, and how did you check the result against the rows that it came from?
   *[other] { $ask }
}
