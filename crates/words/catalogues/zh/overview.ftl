## The overview of a project as a system.

overview-programs = 它们是 { $count } 个相互独立的程序。
overview-client = 界面使用 { $names } 开发。
overview-server = 后端使用 { $names }。
overview-answers = 共有 { $count } 个接口{ $subjects ->
        [0] 。
       *[other] ，其中 `{ $names }` 下的最多。
    }
overview-database = 数据存放在 { $names } 中。
overview-tables = 找到 { $count } 张数据表（或集合）{ $used ->
        [0] 。
       *[other] ，代码用得最多的是 `{ $names }`。
    }
overview-computing = 数据处理用到了 { $names }。
overview-services = 还接入了 { $names }。
overview-starts = 程序从 `{ $names }` 开始运行。
overview-layer-pages = 页面
overview-layer-requests = 请求封装
overview-layer-api = 接口
overview-layer-logic = 业务逻辑
overview-layer-data = 数据访问
overview-layer-tables = 数据表
overview-layer-starts = 入口
overview-layer-core = 主体
overview-layer-inner = 下层模块
overview-layer-shared = 基础部分
overview-layer-files = 最大的文件
overview-layer-programs = 各个程序
overview-routes = { $count } 个接口
overview-requests = { $count } 处请求
overview-queries = { $count } 处读写
overview-lines = { $count } 行
overview-files = { $count } 个文件
overview-uses = { $count ->
        [0] 未找到读写
       *[other] { $count } 处读写
    }
overview-more-columns = 另有 { $count } 列
overview-column-key = { $name }（主键）
overview-column-key-leads = { $name }（主键）→ { $table }
overview-column-leads = { $name } → { $table }
overview-column-suggests = { $name } → { $table }？
overview-for-client = 界面
overview-for-server = 后端
overview-for-database = 数据库
overview-for-data-access = 数据访问
overview-for-security = 登录与安全
overview-for-computing = 计算与分析
overview-for-service = 外部服务
overview-for-library = 常用库
overview-for-testing = 测试
overview-for-building = 构建
overview-came = { $day } 引入
overview-replaced = { $day } 取代了 { $old }
overview-button = “{ $label }”
overview-writes = 写入 `{ $table }`
overview-reads = 读取 `{ $table }`
overview-side-client = 前端
overview-side-server = 后端
overview-side-database = 数据库
overview-side-program = 程序
overview-step-press = 点击“{ $label }”，执行 `{ $name }`。
overview-step-event = `{ $event }` 事件触发 `{ $name }`。
overview-step-call = `{ $from }` 调用 `{ $to }`。
overview-step-request = `{ $name }` 发出请求 `{ $request }`。
overview-step-form = `{ $name }` 中的表单提交到 `{ $request }`。
overview-step-guard = 请求先经过 `{ $name }` 的检查。
overview-step-route = { $assumes ->
        [0] 接口 `{ $route }` 由 `{ $name }` 处理。
       *[other] 接口 `{ $route }` 由 `{ $name }` 处理（两边的前缀不同，应是由代理或配置转换的）。
    }
overview-step-writes = `{ $name }` 写入 `{ $table }` 表。
overview-step-reads = `{ $name }` 查询 `{ $table }` 表。
overview-step-back = 响应沿原路返回到 `{ $name }`。
