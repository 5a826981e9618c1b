## Folders

project-empty = 这个文件夹里没有项目文件。
    .next = 请选择存放代码的文件夹。如果它在网盘里，请先下载到本机。
project-no-git = 这个文件夹没有 Git 历史，学习档案无法引用提交记录。
    .next = 如果它是某个仓库的子文件夹，请改选含有 `.git` 的上层文件夹。Safari 会隐藏 `.git`，请把项目压缩成 zip 再打开。从 GitHub 下载的 zip 不含历史，请压缩自己电脑上的那一份。没有用过 Git 的话，直接继续即可。
project-git-in-subfolders = 你打开的文件夹本身不是 Git 仓库，但里面有 { $count } 个仓库，包括这个子文件夹。
    .next = 请选择你的项目所在的仓库，这样才能读取它的历史。
project-nested-repositories = 项目里有 { $count } 个子文件夹是独立的 Git 仓库（包括这一个），不会读取其中的历史。
    .next = 如果你的工作在那里，请把那个文件夹作为项目打开。
project-unreadable = 无法打开这个文件夹。
    .next = 请确认它还在原处，并且你有权限读取，然后重新打开。
project-folders-unreadable = 有 { $count } 个文件夹无法打开（包括这一个），其中的文件没有列出。
    .next = 如果你的工作在那里，请确认你有权限读取，再重新打开项目。
project-links = 项目里有 { $count } 个指向别处的链接（包括这一个），不会顺着链接读取。
    .next = 如果链接指向的内容应当写进档案，请把它复制到项目里。
project-too-many-files = 这里的文件和文件夹超过 { $limit } 个，层级最深的部分没有列出。
    .next = 请只打开项目自己的文件夹，或把数据和下载的内容写进 `.gitignore`。
project-too-deep = 这里的文件夹嵌套超过 { $limit } 层，更深的内容没有列出。
    .next = 请把需要的文件移到较浅的位置。

## Zips

zip-not-zip = 这个文件不是 zip 压缩包。
    .next = 请直接打开项目文件夹，或把它压缩成 .zip 再打开。
zip-other-format = 这是 { $format } 压缩包，目前只能打开 zip。
    .next = 请解压后打开文件夹，或重新压缩成 .zip。只改后缀名是不行的。
zip-damaged = 这个压缩包已损坏或不完整，没有打开。
    .next = 请重新下载或重新压缩（不要分卷），也可以直接打开项目文件夹。
zip-encrypted = 这个压缩包设有密码，没有打开。
    .next = 请用密码解压后打开文件夹，或重新压缩一份不带密码的。
zip-path-escapes = 这个压缩包里有路径指向它自己的文件夹之外，不安全，没有打开。
    .next = 请右键点击项目文件夹，重新压缩一份。
zip-too-large = 这个压缩包解压后超过 { $limit_gib } GiB，没有打开。
    .next = 请去掉数据集、依赖和编译产物后重新压缩，或直接打开项目文件夹。
zip-names-encoding = 这个压缩包里有些文件名不是 UTF-8，已按 { $encoding } 读取。
    .next = 如果文件名显示为乱码，请改选其他编码（命令行示例：`--encoding big5`）。
zip-unknown-compression = 这个压缩包里有 { $count } 个文件使用了少见的压缩方式，无法读取。
    .next = 请用标准方式（Deflate）重新压缩，或解压后打开文件夹。
zip-duplicate-names = 这个压缩包里有路径相同的文件，已采用其中最后一个。
    .next = 为了确保读到正确的版本，请重新压缩项目文件夹。

## Documents

document-empty = 这个文档里没有文字。
    .next = 如果它应该有内容，请检查是否已经保存。图片里的文字不会被读取。
document-scanned = 这个文件里只有图片（例如扫描件），没有文字，只记录了文件本身。
    .next = 请改用原始的 Word 或 Markdown 文件，或导出一份可以选中文字的 PDF。
document-encrypted = 这个文档设有密码，只记录了文件本身。
    .next = 请在项目里另存一份不带密码的副本，再重新打开项目。
document-damaged = 这个文档已损坏，或实际格式与后缀名不符，只记录了文件本身。
    .next = 请用原来的软件打开并重新保存。
document-partly-damaged = 这个文档有一部分无法读取，可能已损坏；其余部分已读取。
    .next = 请用原来的软件打开并重新保存。
document-other-format = 无法读取这种格式（{ $format }），只记录了文件本身。
    .next = 请用原来的软件打开，另存为或导出成 .docx 或 PDF。只改后缀名是不行的。
document-lfs-pointer = 这只是 Git LFS 的占位文件，文档本身还没有下载。
    .next = 请在项目里运行 `git lfs pull`，再重新打开项目。
document-too-many-parts = 这个文档的行、标记或数据太多，没有全部读取。
    .next = 请把需要的部分另存为较小的文件。
document-unpacks-too-large = 这个文档解压后超过 { $limit_mib } MiB，没有全部读取。
    .next = 请把需要的部分另存为较小的文件。
document-pages-scanned = 有 { $count } 页只有图片（最早是第 { $first } 页），没有从中读到文字。
    .next = 如果它们是重要内容的扫描件，请加入原始文档。
document-pages-unreadable = 由于字体或文件损坏，有 { $count } 页的部分文字无法读取（最早是第 { $first } 页）。
    .next = 请改用原始的 Word、Markdown 或 LaTeX 文件，或重新导出 PDF。
archive-damaged = 这个 { $format } 压缩包无法读取，可能已损坏、设有密码，或用了少见的压缩算法。
    .next = 请先解压，再打开文件夹。
archive-too-large = 这个 7z 或 tar 压缩包解压后超过 { $limit_mib } MiB。
    .next = 请先解压，再打开文件夹。
