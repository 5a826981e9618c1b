//! Concurrency, operating systems, networks, databases and hardware.

use super::{Idea, idea};
use crate::TopicKind::*;

pub const IDEAS: &[Idea] = &[
    idea(
        "locking",
        Design,
        0.85,
        "",
        "mutex lock|lock guard|unique lock|synchronized|reentrant lock|mu lock|\
         acquire+release|sem wait|semaphore|threading lock|for update+select",
    ),
    idea(
        "threads",
        Design,
        0.95,
        "thread pool|threadpool|线程池|多线程",
        "pthread create|new thread+start|threading thread|std thread|thread pool executor|\
         new fixed thread pool|task run|go func|qthread",
    ),
    idea(
        "parallel",
        Design,
        1.2,
        "并行",
        "pragma omp|mpi send|mpi reduce|mpi bcast|block idx+thread idx|mclapply|par lapply|future map|parfor|\
         multiprocessing pool",
    )
    .needing("thread*|worker*|pool|cores|cluster|parallel*"),
    idea(
        "sockets",
        Feature,
        1.2,
        "",
        "recv+send+sock*|accept+socket|epoll wait|server socket|tcp listener|qtcp socket|\
         sendall",
    ),
    idea(
        "resending",
        Algorithm,
        1.35,
        "retransmi*|fill window|sliding window|ack received|go back n|congestion*|重传|滑动窗口|拥塞",
        "rto|retransmission*",
    ).needing("ack*|seq|seqno|rto"),
    idea("reassembling", Algorithm, 1.3, "reassembler|reassembly|defragment*|乱序", "").needing("index|offset|seq*"),
    idea(
        "routing",
        Algorithm,
        1.2,
        "longest prefix|routing table|distance vector|路由表",
        "prefix length+next hop",
    ),
    idea(
        "consensus",
        Algorithm,
        1.35,
        "request vote|append entries|start election|leader election|选举",
        "",
    ).needing("term|leader"),
    idea("page-fault", Algorithm, 1.35, "page fault|pgfault|缺页", "r stval|rcr2|fault addr"),
    idea("page-table", Algorithm, 1.25, "page table|页表", "mappages|pte w|pte flags|pgdir walk"),
    idea(
        "counting-references",
        Data,
        1.25,
        "引用计数",
        "refcnt+kfree|refcnt+free|refcount+free|refcount+freelist|ref count+free|ref cnt+free",
    )
    .needing("refcnt|refcount|ref count|ref cnt"),
    idea(
        "allocating",
        Algorithm,
        1.25,
        "coalesce|first fit|best fit|find fit|buddy*|mm malloc|内存分配|首次适应|最佳适应",
        "",
    ).needing("free*|block*|chunk*"),
    idea(
        "scheduling",
        Algorithm,
        1.25,
        "scheduler|round robin|sjf|fcfs|mlfq|donate priority|priority donation|调度|时间片",
        "",
    )
    .needing("priority|ready|queue|runnable|burst|quantum|tick*"),
    idea("evicting", Algorithm, 1.25, "lru*|evict*|page replace*|置换|淘汰", "").needing("cache|page*|frame*|victim|capacity"),
    idea("deadlock", Algorithm, 1.3, "banker*|deadlock|safe sequence|银行家|死锁|安全序列", ""),
    idea("processes", Feature, 1.2, "", "fork+execvp|fork+exec|fork+pipe|dup2|waitpid"),
    idea(
        "system-call",
        Feature,
        1.15,
        "syscall*|系统调用",
        "argaddr|argint|copyout|copy from user",
    )
    .needing("argaddr|argint|copyin|copyout|argstr|esp|user|tf|trapframe"),
    idea(
        "file-system",
        Data,
        1.2,
        "alloc inode|ialloc|itrunc|byte to sector|bmap|alloc block|superblock|索引节点|文件系统",
        "",
    ),
    idea(
        "query-engine",
        Algorithm,
        1.25,
        "buffer pool|hash join|nested loop join|lock manager|write ahead|缓冲池",
        "",
    ),
    idea(
        "state-machine",
        Design,
        0.8,
        "fsm|state machine|状态机",
        "next state+case|state+case+idle",
    ),
    idea("debouncing", Feature, 1.15, "debounce*|消抖|去抖", "").needing("clk|clock|posedge|millis|gpio|pin|delay ms"),
    idea("clock", Design, 0.9, "clk div*|clock div*|分频", ""),
    idea(
        "digits",
        Feature,
        1.05,
        "seven seg*|7seg*|seg7|segment display|数码管",
        "seg en|seg out|anode",
    ),
    idea(
        "serial-line",
        Feature,
        0.9,
        "uart*|usart*|ps2|i2c|spi|串口",
        "uart receive*|serial read",
    ),
    idea("arithmetic-unit", Algorithm, 1.05, "alu|multiplier|运算器", "").needing("op|aluop|opcode|alu*|carry|signed"),
    idea(
        "control-unit",
        Design,
        1.2,
        "control unit|main decoder|instruction decod*|译码",
        "opcode+reg write|opcode+regwrite|opcode+alu*",
    ).needing("opcode|op|funct*|inst*"),
    idea("datapath", Design, 1.2, "datapath|next pc|npc|数据通路", "pc+branch+imm*").needing("pc"),
    idea("hazards", Algorithm, 1.35, "hazard*|forwarding unit|冒险|旁路", "stall+flush")
        .needing("stall*|forward*|bypass*|fwd"),
    idea(
        "interrupt",
        Design,
        1.1,
        "irqhandler|irq handler|isr|interrupt*|ecall*|period elapsed callback|exti callback|\
         中断",
        "attach interrupt",
    )
    .needing("irq*|mepc|mtvec|mcause|cause|pending|flag|gpio|tim|timer|pc"),
    idea(
        "control-loop",
        Algorithm,
        1.3,
        "pid|line follow*|avoid obstacle*|obstacle avoid*|循迹|避障",
        "kp+ki|kp+kd",
    ).needing("kp|ki|kd|integral|motor*|speed"),
    idea(
        "sensor",
        Feature,
        1.05,
        "read sensor|read temperature|ultrasonic|dht11|ds18b20|传感器|测距|超声波",
        "adc get value|analog read|get conversion value",
    ),
    idea("pulse-width", Feature, 1.0, "pwm|servo|舵机|占空比", "tim set compare*|analog write"),
    idea("predicting", Algorithm, 1.35, "branch predict*|btb|bht|分支预测", "")
        .needing("taken|history|bht|btb|predict*"),
    idea("cache-lines", Algorithm, 1.3, "icache|dcache|cache line|cache controller", "cache+tag+valid|cache+tag+dirty")
        .needing("tag+valid|tag+dirty|tag+hit"),
    idea("immediates", Algorithm, 1.05, "imm gen|immgen|immediate*|sign extend*|立即数", "")
        .needing("inst*+imm*"),
    idea("registers", Design, 1.05, "reg file|regfile|register file|寄存器堆", "")
        .needing("posedge|negedge"),
    idea("http", Feature, 1.25, "parse request|parse header*|parse http*|解析请求", "content length+recv|content range|transfer encoding+chunked").needing("header*|method|content length"),
    idea("mapped-io", Design, 1.2, "mem or io|memorio|mmio|memory mapped|内存映射", "io read+io write+mem write").needing("addr*|io"),
    idea("video", Feature, 0.95, "vga", "hsync+vsync|h sync+v sync").needing("sync|hsync|hs|pixel*|rgb"),
    idea("datagrams", Feature, 1.2, "", "recvfrom|sock dgram|datagram socket|udp client|udp socket"),
    idea("arp", Algorithm, 1.25, "arp", "arp request|arp reply|arp table|arp message|arp cache").needing("mac|ethernet|ip"),
    idea("handshake", Algorithm, 1.25, "三次握手|四次挥手", "linger+fin|time wait+fin|syn sent|syn+fin+rst").needing("syn|fin"),
    idea("converging", Algorithm, 1.35, "crdt|rga|operational transform*", "").needing("clock|seq*|timestamp|site|id"),
    idea("logical-time", Algorithm, 1.3, "lamport|vector clock|logical clock|向量时钟|逻辑时钟", "").needing("clock*|time*"),
    idea("arbiter", Design, 1.25, "arbiter|arbitrat*|mem+ctrl|memory controller|仲裁", "").needing("busy|grant|req*|stall"),
];
