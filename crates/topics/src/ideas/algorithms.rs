//! Algorithms, data structures, compilers and signals.

use super::{Idea, idea};
use crate::TopicKind::*;

pub const IDEAS: &[Idea] = &[
    idea("shortest-path", Algorithm, 1.35, "dijkstra*|floyd*|spfa|bellman*|shortest*|最短", "")
        .needing("dist*|cost|weight|relax*|min*"),
    idea(
        "path-finding",
        Algorithm,
        1.35,
        "astar|a star|find path|pathfind*|寻路",
        "heuristic+open*",
    ).needing("neighbo*|visited|heuristic|queue|cost|dist*|open list|open set"),
    idea("spanning-tree", Algorithm, 1.35, "prim|kruskal|mst|spanning tree|span tree|生成树", "")
        .needing("edge*|weight|lowcost|adj*|vertex*|graph"),
    idea(
        "ordering",
        Algorithm,
        1.35,
        "topo*|critical path|critical activit*|拓扑|关键路径|关键活动",
        "indegree|in degree",
    ).needing("indegree|degree*|visit*|stack|queue"),
    idea(
        "traversal",
        Algorithm,
        1.15,
        "bfs|dfs|breadth first|depth first|flood fill|深度优先|广度优先",
        "visited+queue+while|visited+stack+while|visited+bfs",
    )
    .needing("visit*|seen|queue|stack|mark*"),
    idea(
        "backtracking",
        Algorithm,
        1.3,
        "backtrack*|solve maze|queen*|sudoku|permut*|回溯|迷宫|皇后|数独",
        "",
    )
    .needing("return true|return false|pop*|visited|back"),
    idea(
        "dynamic",
        Algorithm,
        1.3,
        "knapsack|edit distance|levenshtein|lcs|viterbi|动态规划|背包问题",
        "dp+for+max|dp+for+min|dp+for+if",
    ),
    idea(
        "sorting",
        Algorithm,
        0.9,
        "quick sort|quicksort|merge sort|mergesort|heap sort|heapsort|shell sort|radix sort|\
         bubble sort|insertion sort|insert sort|selection sort|排序",
        "",
    ).needing("swap|pivot|temp|tmp|mid|gap|heapify|bucket*|partition|left+right"),
    idea("halving", Algorithm, 0.8, "binary search|bisect*|二分|折半", "").needing("mid|middle"),
    idea(
        "balancing",
        Algorithm,
        1.3,
        "avl*|rotate left|left rotate|rebalance|red black|rbtree|btree|b plus tree|bplus*|\
         split leaf|split node|平衡二叉|红黑树",
        "",
    )
    .needing("rotat*|split*|borrow*"),
    idea(
        "tree",
        Algorithm,
        1.4,
        "bst|binary tree|search tree|family tree|trie|inorder|preorder|postorder|二叉|家谱|字典树|子树",
        "lchild+rchild|first child+sibling|left+right+root+delete",
    ).needing("left|right|child*|lchild|sibling"),
    idea(
        "heap",
        Algorithm,
        1.1,
        "heapify|sift down|sift up|percolate*|min heap|max heap|priority queue|优先队列|\
         小根堆|大根堆|最小堆",
        "",
    )
    .needing("parent|child|push|offer|heappush"),
    idea("hash-table", Algorithm, 1.15, "hash table|hashtable|rehash|哈希表|散列", "")
        .needing("hash*|bucket*|probe"),
    idea(
        "linked-list",
        Algorithm,
        0.6,
        "linked list|link list|linklist|链表",
        "next+head+malloc|next+head+free|next+head+delete",
    )
    .needing("next"),
    idea("compressing", Algorithm, 1.3, "huffman*|lzw|lz77|run length|哈夫曼|赫夫曼|霍夫曼", "").needing("weight*|freq*|code*|count|dict*"),
    idea("matching-text", Algorithm, 1.2, "kmp|boyer*|rabin karp|模式匹配", ""),
    idea(
        "expression",
        Algorithm,
        1.3,
        "infix*|postfix*|evaluate expression|eval expr*|shunting*|中缀|后缀表达式|表达式求值|逆波兰",
        "icp+isp|precedence+stack+pop",
    ).needing("stack|push|pop|preced*|priority"),
    idea(
        "game-tree",
        Algorithm,
        1.35,
        "minimax*|alpha beta|alphabeta|negamax|expectimax*|mcts|博弈|剪枝",
        "alpha+beta+depth+max",
    ).needing("depth|alpha|visits"),
    idea(
        "improving",
        Algorithm,
        1.3,
        "genetic*|crossover|anneal*|hill climb*|fitness|greedy|遗传|退火|贪心|蚁群",
        "",
    ).needing("population|mutat*|temperature|best|neighbo*"),
    idea(
        "numeric",
        Algorithm,
        1.0,
        "newton*|runge kutta|rk4|gaussian elimination|gauss seidel|jacobi|interpolat*|\
         integrate|least squares|插值|高斯消元|迭代法",
        "",
    ).needing("for|while"),
    idea("shuffling", Algorithm, 0.9, "shuffle*|洗牌", "").needing("random*|rand|shuffle*"),
    idea(
        "geometry",
        Algorithm,
        1.2,
        "intersect*|ray trac*|raycast*|rasteriz*|convex hull|barycentric|\
         光线|光栅|求交",
        "",
    ).needing("x+y|dot|cross|normal"),
    idea("rasterising", Algorithm, 1.3, "bresenham|dda|midpoint circle|中点圆|中点椭圆", "bresenham").needing("x+y|dx+dy"),
    idea("curves", Algorithm, 1.3, "bezier|spline|casteljau|curve|贝塞尔|样条", "").needing("bezier|spline|comb|factorial|knot*|control point*"),
    idea("clipping", Algorithm, 1.3, "cohen sutherland|liang barsky|线段裁剪", "cohen sutherland|liang barsky"),
    idea(
        "lexer",
        Algorithm,
        1.25,
        "lexer|tokenize*|tokenise*|next token|get token|scan token|getsym|词法",
        "",
    ).needing("char*|ch|digit|isdigit|isalpha|peek|ident*|keyword*"),
    idea(
        "parser",
        Algorithm,
        1.25,
        "parser|parse expr*|parse exp|parse stmt|parse statement|recursive descent|语法分析|递归下降",
        "",
    ).needing("token*|peek|expect|consume|sym"),
    idea(
        "automata",
        Algorithm,
        1.3,
        "nfa|dfa|first set|follow set|epsilon closure|ll1|lr1|slr|lalr|自动机|分析表",
        "",
    ).needing("closure|first|follow|subset*|item*|states|set|sets"),
    idea(
        "scopes",
        Design,
        1.25,
        "symbol table|type check*|semantic*|enter scope|符号表|语义分析",
        "",
    ).needing("symbol*|scope*|ident*"),
    idea(
        "code-generation",
        Algorithm,
        0.95,
        "codegen*|code gen*|generate ir|gen ir|emit ir|gen*+mips|to mips|gen*+llvm|to llvm|\
         代码生成|中间代码|目标代码",
        "",
    )
    .needing("new|emit*|append|build*"),
    idea(
        "optimising-code",
        Algorithm,
        1.4,
        "dead code|inliner|inlining|inline+func*|inline+call*|gvn|value numbering|loop invariant|\
         函数内联|constant fold*|const prop*|peephole|死代码",
        "",
    ).needing("inst*|block*|ir|node|expr*"),
    idea("spectrum", Algorithm, 1.2, "fft|dft|fourier|spectrum|傅里叶|频谱", "fft|fft2|rfft"),
    idea(
        "filtering",
        Algorithm,
        1.2,
        "convolve|sharpen*|smooth*|blur*|denois*|edge detect*|sobel|canny|low pass|lowpass|\
         high pass|median filter|kalman*|滤波|锐化|平滑|去噪|边缘检测",
        "gaussian blur|cv2 filter2d|cv filter2d|butter|fir1|canny|median blur",
    )
    .needing("kernel|filter*|blur*|sigma|window|conv*|gain"),
    idea(
        "histogram",
        Algorithm,
        1.2,
        "equaliz*|equalis*|otsu|binariz*|直方图均衡|二值化",
        "equalize hist|thresh otsu",
    ).needing("pixel*|image|img|gray|grey|hist*"),
    idea(
        "colour",
        Algorithm,
        1.1,
        "hsl|hsv|saturation|white balance|色温|饱和度|色调",
        "bgr2hsv|rgb2hsv|rgb2hls|bgr2hls",
    ),
    idea("cropping", Feature, 0.95, "crop*|裁剪", "").needing("scale|ratio|canvas|event|mouse"),
    idea("skipping", Algorithm, 1.25, "skip list|skiplist|跳表", "").needing("level*"),
    idea("grouping", Algorithm, 1.1, "union find|disjoint set|dsu|并查集", "")
        .needing("parent|root|fa|father"),
    idea(
        "external-sort",
        Algorithm,
        1.3,
        "external sort*|loser tree|k way|外排序|外部排序|败者树",
        "",
    )
    .needing("merge*|buffer*|winner|loser|run*"),
    idea(
        "strength",
        Algorithm,
        1.3,
        "strength reduc*|magic number|乘除优化|乘除法优化|除法优化|强度削弱",
        "",
    )
    .needing("shift|sll|sra|srl|shl|ashr"),
    idea(
        "register-allocation",
        Algorithm,
        1.35,
        "register alloc*|reg alloc*|alloc reg*|conflict graph|interference graph|graph color*|\
         liveness analy*|live variable*|寄存器分配|活跃变量|图着色",
        "",
    ),
    idea("ssa", Algorithm, 1.35, "mem2reg|ssa|dominance*|dominator*|insert phi|支配", "").needing("phi|dom|doms|idom|frontier*"),
    idea("calling", Design, 1.25, "stack frame|calling convention|prologue|栈帧", "").needing("sp|fp|ra|rbp|ebp|offset"),
    idea("ring", Algorithm, 1.05, "ring buffer|circular queue|circular buffer|循环队列|环形队列|环形缓冲", "").needing("front|rear|head|tail"),
];
