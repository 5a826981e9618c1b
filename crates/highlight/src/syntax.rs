//! The marks and keywords of each family of languages.

pub(crate) struct Syntax {
    pub comments: &'static [&'static str],
    /// What opens and closes a comment, and a string, that may run over lines.
    pub long_comment: Option<(&'static str, &'static str)>,
    pub long_texts: &'static [&'static str],
    pub keywords: &'static str,
    /// An apostrophe that is not closed at once begins a lifetime or stands in prose.
    pub has_lone_apostrophes: bool,
    /// An apostrophe straight after a value transposes it, and begins no string.
    pub has_transposes: bool,
    pub ignores_case: bool,
}

const SHARED: &str = "if else for while return break continue true false";
const BRACED: Syntax = Syntax {
    comments: &["//"],
    long_comment: Some(("/*", "*/")),
    long_texts: &[],
    keywords: "",
    has_lone_apostrophes: false,
    has_transposes: false,
    ignores_case: false,
};
const HASHED: Syntax = Syntax { comments: &["#"], long_comment: None, ..BRACED };

impl Syntax {
    /// `None` for prose, logs and whatever else is not known.
    pub fn of(path: &str) -> Option<Self> {
        let ending = path.rsplit(['.', '/']).next()?.to_ascii_lowercase();
        Some(match &*ending {
            "py" | "pyw" | "ipynb" => Self {
                long_texts: &["\"\"\"", "'''"],
                keywords: "and as assert async await class def del elif except finally from global import in is \
                    lambda nonlocal not or pass raise try with yield None True False self",
                ..HASHED
            },
            "js" | "jsx" | "mjs" | "cjs" | "ts" | "tsx" | "mts" | "cts" | "vue" | "svelte" => {
                Self {
                    long_texts: &["`"],
                    keywords: "as async await case catch class const default delete do enum export extends finally from \
                    function implements import in instanceof interface let new null of private public readonly \
                    static super switch this throw try type typeof undefined var void yield",
                    ..BRACED
                }
            }
            "java" | "scala" | "groovy" | "gradle" => Self {
                long_texts: &["\"\"\""],
                keywords: "abstract boolean byte case catch char class default do double enum extends final finally \
                    float fun func function implements import instanceof int interface let long namespace new null \
                    override package private protected public record short static super switch synchronized this \
                    throw throws try using val var void",
                ..BRACED
            },
            "c" | "h" | "cc" | "cpp" | "cxx" | "hpp" | "hh" | "hxx" | "cu" | "glsl" | "mm" => {
                Self {
                    keywords: "auto bool case catch char class const constexpr default define delete do double endif enum \
                    extern float goto ifdef ifndef include inline int long namespace new nullptr override private \
                    protected public short signed sizeof static struct switch template this throw try typedef \
                    typename union unsigned using virtual void volatile NULL",
                    ..BRACED
                }
            }
            "go" => Self {
                long_texts: &["`"],
                keywords: "case chan const default defer fallthrough func go goto import interface map nil package \
                    range select struct switch type var",
                ..BRACED
            },
            "rs" => Self {
                keywords: "as async await const crate dyn enum extern fn impl in let loop match mod move mut pub ref \
                    self Self static struct super trait type unsafe use where",
                has_lone_apostrophes: true,
                ..BRACED
            },
            "cs" => Self {
                long_texts: &["\"\"\""],
                keywords: "abstract as async await base bool byte case catch char class const decimal default delegate \
                    do double enum event finally float foreach get in int interface internal is lock long namespace \
                    new null object out override params partial private protected public readonly record ref sealed \
                    set static string struct switch this throw try typeof using var virtual void yield",
                ..BRACED
            },
            "kt" | "kts" => Self {
                long_texts: &["\"\"\""],
                keywords: "abstract as by catch class companion const constructor data do enum finally fun import in \
                    init interface internal is lateinit null object open override package private protected sealed \
                    super suspend this throw try typealias val var when",
                ..BRACED
            },
            "swift" => Self {
                long_texts: &["\"\"\""],
                keywords: "as async await case catch class default defer deinit do enum extension fileprivate final \
                    func guard import in init inout is lazy let mutating nil override private protocol public repeat \
                    self some static struct super switch throw throws try typealias var weak where",
                has_lone_apostrophes: true,
                ..BRACED
            },
            "dart" => Self {
                long_texts: &["\"\"\"", "'''"],
                keywords: "abstract as async await case catch class const default do dynamic enum export extends \
                    extension factory final finally get implements import in is late mixin new null on part required \
                    rethrow set static super switch this throw try typedef var void with yield",
                ..BRACED
            },
            "php" => Self {
                keywords: "abstract array as case catch class const default do echo elseif empty endforeach endif \
                    endwhile extends final finally fn foreach function global implements include include_once \
                    instanceof interface isset match namespace new null private protected public require \
                    require_once static switch throw trait try use $this",
                ignores_case: true,
                ..BRACED
            },
            "r" | "rmd" | "qmd" => {
                Self { keywords: "function in next repeat TRUE FALSE NULL NA NaN Inf", ..HASHED }
            }
            "m" => Self {
                comments: &["%"],
                long_comment: Some(("%{", "%}")),
                keywords: "case catch classdef elseif end function global methods otherwise parfor persistent \
                    properties switch try",
                has_transposes: true,
                ..BRACED
            },
            "v" | "vh" | "sv" | "svh" => Self {
                keywords: "always always_comb always_ff assign begin case casex casez class default end endcase \
                    endclass endfunction endgenerate endinterface endmodule endpackage endtask enum forever function \
                    generate genvar initial inout input integer interface localparam logic module negedge or output \
                    package parameter posedge reg repeat signed struct task typedef wire",
                has_lone_apostrophes: true,
                ..BRACED
            },
            "sql" => Self {
                comments: &["--"],
                keywords: "add alter and as begin between by case check constraint create declare default delete \
                    distinct drop end exists foreign from function group having in index inner insert into is join \
                    key left like limit not null on or order primary procedure references returns select set table \
                    then trigger union unique update values view when where with",
                ignores_case: true,
                ..BRACED
            },
            "rb" | "sh" | "bash" | "pl" | "jl" | "ex" | "exs" | "ps1" => Self {
                keywords: "begin case class def do done elif elsif end esac fi function in module nil then unless",
                ..HASHED
            },
            "toml" | "yaml" | "yml" | "makefile" | "dockerfile" | "cmake" | "properties" => HASHED,
            "json" | "s" | "sol" | "zig" => BRACED,
            "css" | "scss" | "less" => Self { comments: &[], ..BRACED },
            "lua" | "hs" => Self { comments: &["--"], ..BRACED },
            "html" | "htm" | "xml" | "jsp" => Self {
                comments: &[],
                long_comment: Some(("<!--", "-->")),
                has_lone_apostrophes: true,
                ..BRACED
            },
            _ => return None,
        })
    }

    pub fn is_keyword(&self, word: &str) -> bool {
        let is_it = |it: &str| it == word || self.ignores_case && it.eq_ignore_ascii_case(word);
        !self.keywords.is_empty() && self.keywords.split(' ').chain(SHARED.split(' ')).any(is_it)
    }
}
