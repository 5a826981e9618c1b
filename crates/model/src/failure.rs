//! Why a model gave no usable reply.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use crate::provider::Provider;

/// Each has a message, and a remedy as `.next`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Failure {
    ModelKeyRefused,
    ModelUnpaid,
    ModelNotFound,
    ModelRateLimited,
    ModelServerFailed,
    ModelRequestRefused,
    ModelWindowTooSmall,
    ModelCutOff,
    ModelMalformed,
    ModelEmpty,
    ModelOutOfRoom,
    ModelDeclined,
    ModelTimedOut,
    ModelStopped,
    ModelGivenUp,
    ModelCapReached,
    ModelCors,
    ModelCorsFromFile,
    ModelPermission,
    ModelPermissionFramed,
    ModelPermissionInsecure,
    ModelMixedContent,
    ModelOffline,
    ModelUnreachable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failed {
    pub failure: Failure,
    /// The server's own words. They may repeat the key, so they are shown and never stored.
    pub detail: String,
}

impl From<Failure> for Failed {
    fn from(failure: Failure) -> Self {
        Self { failure, detail: String::new() }
    }
}

impl Failure {
    /// Whether the same request may well succeed a moment later.
    pub(crate) fn is_passing(self) -> bool {
        use Failure::*;
        matches!(self, ModelRateLimited | ModelServerFailed | ModelCutOff | ModelUnreachable)
    }
}

impl Failed {
    /// Whether the server seems to have refused the request for its tools.
    pub fn is_about_tools(&self) -> bool {
        matches!(self.failure, Failure::ModelRequestRefused | Failure::ModelServerFailed)
            && self.mentions(&["tool"])
    }

    /// Whether the server's words hold any of these, which are in lower case.
    pub(crate) fn mentions(&self, signs: &[&str]) -> bool {
        let detail = self.detail.to_lowercase();
        signs.iter().any(|sign| detail.contains(sign))
    }

    /// From an error's body, with its status or, in a stream that began with 200, without.
    pub(crate) fn of(status: Option<u16>, body: &Value, provider: Provider) -> Self {
        let error = body.get("error").unwrap_or(body);
        let message = error["message"].as_str().or(error.as_str()).unwrap_or_default();
        let words = format!("{} {} {message}", error["type"], error["code"]).to_lowercase();
        let says = |signs: &[&str]| signs.iter().any(|sign| words.contains(sign));
        let overflow = [
            "context_length",
            "context length",
            "context_size",
            "context window",
            "prompt is too long",
            "range of input length",
        ];
        let unpaid = [
            "credit balance",
            "insufficient balance",
            "余额不足",
            "arrearage",
            "billoverdue",
            "free allocated quota",
            "freetieronly",
        ];
        // GLM's code for an empty balance, which comes with 429.
        let is_unpaid = says(&unpaid) || error["code"] == "1113" || error["code"] == 1113;
        // OpenAI's code for an empty balance is Qwen's for too many tokens in a minute.
        let is_qwen =
            provider == Provider::Qwen || says(&["aliyun", "alibabacloud", "allocated quota"]);
        let failure = match status {
            Some(401) if says(&["cors"]) => Failure::ModelCors,
            _ if is_unpaid => Failure::ModelUnpaid,
            Some(401 | 403) => Failure::ModelKeyRefused,
            Some(402) => Failure::ModelUnpaid,
            _ if says(&["insufficient_quota"]) && is_qwen => Failure::ModelRateLimited,
            _ if says(&["insufficient_quota"]) => Failure::ModelUnpaid,
            Some(429) => Failure::ModelRateLimited,
            Some(413) => Failure::ModelWindowTooSmall,
            _ if says(&overflow) => Failure::ModelWindowTooSmall,
            Some(404 | 405) => Failure::ModelNotFound,
            None if says(&["rate_limit"]) => Failure::ModelRateLimited,
            None | Some(408 | 409 | 500..) => Failure::ModelServerFailed,
            Some(_) => Failure::ModelRequestRefused,
        };
        let status = status.map(|status| format!("HTTP {status} ")).unwrap_or_default();
        let detail = status + &message.chars().take(400).collect::<String>();
        Self { failure, detail: detail.trim().to_owned() }
    }
}
