## Why a file counts as the student's work, or does not.

whose-written = 没有迹象表明它来自别处。
whose-claimed = 你确认过这是你写的。
whose-disowned = 你说过这不是你写的。
whose-ignored = 已按忽略规则排除。
whose-generated = 由工具自动生成。
whose-built-from = 由 `{ $source }` 生成。
whose-shell = { $tool } 生成的工程文件，没有人改过。
whose-scaffold = { $tool } 生成的脚手架，你后来的修改算你的。
whose-regenerated = 由工具生成，其中留有用户代码区，写在用户代码区里的算你的。
whose-migration = 数据库迁移脚本，通常由工具生成，你后来的修改算你的。
whose-library = 从许可声明、打包方式或所在目录看，是第三方库。
whose-among-libraries = 和旁边的第三方库是一起加进来的。
whose-adapted = 原本是别人的代码，你做的修改算你的。
whose-signed = 署名的作者没有在这个项目里提交过，文件也没有人改过。
whose-dated = 版权年份比加入项目的时间早好几年，之后也没有人改过。
whose-among-copies = 和许多别人写的代码一起放进同一个目录，之后也没有人改过。
whose-bulk = 是一次提交整批加进来的，多得不像手写，之后也没有人改过。
whose-starter = 课程给的初始代码，留有让你填写的位置。你补上的部分算你的。
whose-handed-out = 加入它时的提交说明写着这是课程给的代码。你之后改动的部分算你的。
whose-likely-starter = 看起来是课程给的初始代码，标明让你填写的部分算你的。
whose-draft = `{ $successor }` 的旧副本。

code-set-apart = 有 { $count } 个代码文件看起来不是你写的，不会就其中原有的代码提问：`{ $examples }`。
    .next = 如果判断有误，请在打开项目时到“代码是谁写的”里更正。在命令行中，`learntrace whose DIR` 会列出理由，`--mine PATH` 可以更正。
