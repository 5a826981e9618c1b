## Notices about test logs.

log-empty = 这个日志是空的。
    .next = 很多测试工具把结果写到标准错误。请在文件名后加上 `2>&1`，再运行一次测试。
log-not-recognised = 这个文件里没有找到测试结果，所以不算作测试证据。
    .next = 如果它本应是测试日志，请保存完整输出，例如 `python -m pytest -v >> test.log 2>&1`。
log-too-long = 这个日志的行数、运行次数或测试数太多，无法读取。
    .next = 请把需要的那几次运行另存为较小的文件。
log-incomplete = 这个日志里有一次运行被中断或不完整，因此不算通过。
    .next = 请让测试运行结束后再保存一次输出。
