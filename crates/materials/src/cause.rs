use schemars::JsonSchema;
use serde::Serialize;

/// What can go wrong with a project folder, a zip or a document.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum MaterialCause {
    ProjectEmpty,
    ProjectNoGit,
    /// The root has no `.git`, and subfolders do.
    ProjectGitInSubfolders {
        count: usize,
    },
    /// The root has a `.git`, and so do subfolders.
    ProjectNestedRepositories {
        count: usize,
    },
    ProjectUnreadable,
    ProjectFoldersUnreadable {
        count: usize,
    },
    ProjectLinks {
        count: usize,
    },
    ProjectTooManyFiles {
        limit: usize,
    },
    ProjectTooDeep {
        limit: usize,
    },

    ZipNotZip,
    ZipOtherFormat {
        format: &'static str,
    },
    ZipDamaged,
    ZipEncrypted,
    ZipPathEscapes,
    ZipTooLarge {
        limit_gib: u64,
    },
    ZipNamesEncoding {
        encoding: &'static str,
    },
    ZipUnknownCompression {
        count: usize,
    },
    ZipDuplicateNames,
    ArchiveDamaged {
        format: &'static str,
    },
    ArchiveTooLarge {
        limit_mib: u64,
    },

    DocumentEmpty,
    DocumentScanned,
    DocumentEncrypted,
    DocumentDamaged,
    DocumentPartlyDamaged,
    DocumentOtherFormat {
        format: &'static str,
    },
    DocumentLfsPointer,
    DocumentTooManyParts,
    DocumentUnpacksTooLarge {
        limit_mib: u64,
    },
    DocumentPagesScanned {
        count: usize,
        first: u32,
    },
    DocumentPagesUnreadable {
        count: usize,
        first: u32,
    },
}
