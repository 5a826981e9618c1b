//! What a student pastes back from a chat site.

use learntrace_model::{object_schema, read_paste};
use serde_json::json;

use crate::Target;

const REQUEST: &str = "Judge the answer about `take`, and reply with JSON alone: \
    {\"points\":[{\"number\":1,\"remark\":\"…\"}]}\n\n学生的回答：\"库存不够就拒绝。\"";

const SEEDS: [&str; 3] = [
    "<think>{\"points\":[]}</think>Here:\r\n```json\r\n{\"points\":[{\"number\":1}]}\r\n```",
    "已深度思考\njson\n复制\n{“points”：\\[{“remark”:\u{A0}“说“好”\\u597d”，“cites”:[“a”,“b”],}\\]}",
    "Thought for 3s\nWhy is the stock tested first?\nCopy",
];

pub const PASTES: Target = Target {
    name: "pasted-replies",
    run: |bytes| {
        let pasted = String::from_utf8_lossy(bytes);
        let (schema, requests) = (object_schema(json!({"points": {}})), [REQUEST.to_owned()]);
        // Whatever was copied, it is no reply to itself.
        assert!(read_paste(&pasted, &[pasted.to_string()], None).is_err());
        let read = [Some(&schema), None].map(|schema| read_paste(&pasted, &requests, schema));
        assert!(read.iter().flatten().all(|it| !it.is_empty() && !it.contains('\r')));
        read.iter().any(Result::is_ok)
    },
    seeds: || {
        let alone_and_echoed = |seed: &str| [seed.into(), format!("{REQUEST}\n{seed}").into()];
        SEEDS.into_iter().flat_map(alone_and_echoed).collect()
    },
};
