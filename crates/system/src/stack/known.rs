//! The technologies that a teacher would ask about, and how each shows in a project.

use std::{collections::BTreeMap, sync::LazyLock};

use crate::{
    Purpose::{self, *},
    text::extension,
};

pub struct Known {
    pub name: &'static str,
    pub purpose: Purpose,
    /// Each as `registry:name`, in lower case. A `*` at either end of the name stands for anything.
    packages: &'static str,
    /// Modules, where they are not named like a package.
    imports: &'static str,
    /// Text that gives it away, or `*.ending` for a kind of file.
    pub signs: &'static [&'static str],
}

const fn known(name: &'static str, purpose: Purpose, packages: &'static str) -> Known {
    Known { name, purpose, packages, imports: "", signs: &[] }
}

impl Known {
    const fn imports(self, imports: &'static str) -> Self {
        Self { imports, ..self }
    }

    const fn signs(self, signs: &'static [&'static str]) -> Self {
        Self { signs, ..self }
    }
}

type ByName = BTreeMap<&'static str, Vec<(&'static str, &'static Known)>>;

/// By registry.
static PACKAGES: LazyLock<ByName> = LazyLock::new(|| {
    let mut packages = ByName::new();
    for known in KNOWN {
        for (registry, name) in known.packages.split(' ').filter_map(|it| it.split_once(':')) {
            packages.entry(registry).or_default().push((name, known));
        }
    }
    packages
});

static IMPORTS: LazyLock<BTreeMap<&str, &Known>> = LazyLock::new(|| {
    KNOWN
        .iter()
        .flat_map(|known| known.imports.split_whitespace().map(move |it| (it, known)))
        .collect()
});

pub fn by_package(registry: &str, package: &str) -> impl Iterator<Item = &'static Known> {
    let fits = move |name: &str| match (name.strip_suffix('*'), name.strip_prefix('*')) {
        (Some(start), _) => package.starts_with(start),
        (_, Some(end)) => package.ends_with(end),
        _ => package == name,
    };
    // Every word of every version of a manifest comes here, and the first letter rules most out.
    let first = package.bytes().next();
    let may_fit =
        move |name: &str| name.bytes().next().is_some_and(|it| it == b'*' || Some(it) == first);
    let listed = PACKAGES.get(registry).map_or(&[][..], Vec::as_slice);
    listed.iter().filter(move |it| may_fit(it.0) && fits(it.0)).map(|it| it.1)
}

/// What a file at `path` uses by importing `module`.
pub fn by_import(path: &str, module: &str) -> Vec<&'static Known> {
    let registry = match &*extension(path) {
        "py" | "ipynb" => "py",
        "js" | "jsx" | "mjs" | "cjs" | "ts" | "tsx" | "vue" | "svelte" => "npm",
        "go" => "go",
        "r" | "rmd" | "qmd" => "r",
        "dart" => "dart",
        _ => "",
    };
    let module = module.trim_start_matches("package:");
    let ends = module.match_indices(['.', '/']).map(|it| it.0).take(6).chain([module.len()]);
    let of = |end: usize| {
        let named = IMPORTS.get(&module[..end]).copied();
        // Python's `flask_socketio` comes in the package `flask-socketio`.
        let package = module[..end].to_lowercase();
        let package = if registry == "py" { package.replace('_', "-") } else { package };
        Vec::from_iter(named.into_iter().chain(by_package(registry, &package)))
    };
    ends.flat_map(of).collect()
}

#[rustfmt::skip]
pub const KNOWN: &[Known] = &[
    known("React", Client, "npm:react"),
    known("Vue", Client, "npm:vue").signs(&["*.vue"]),
    known("Angular", Client, "npm:@angular/core"),
    known("Svelte", Client, "npm:svelte"),
    known("Next.js", Client, "npm:next"),
    known("Nuxt", Client, "npm:nuxt"),
    known("React Native", Client, "npm:react-native"),
    known("Electron", Client, "npm:electron"),
    known("uni-app", Client, "npm:@dcloudio/*"),
    known("WeChat Mini Program", Client, "").signs(&["*.wxml"]),
    known("Flutter", Client, "dart:flutter").signs(&["package:flutter/"]),
    known("Jetpack Compose", Client, "java:androidx.compose*").signs(&["import androidx.compose."]),
    known("Android", Client, "java:com.android.application").imports("android.app android.os"),
    known("SwiftUI", Client, "").signs(&["import SwiftUI"]),
    known("UIKit", Client, "").signs(&["import UIKit"]),
    known("Swing", Client, "").imports("javax.swing"),
    known("JavaFX", Client, "java:javafx-controls").imports("javafx"),
    known("JSP", Client, "").signs(&["*.jsp"]),
    known("Thymeleaf", Client, "java:spring-boot-starter-thymeleaf"),
    known("Qt", Client, "py:pyqt5 py:pyqt6 py:pyside2 py:pyside6").imports("QApplication QMainWindow QWidget"),
    known("Tkinter", Client, "").imports("tkinter"),
    known("Streamlit", Client, "py:streamlit"),
    known("Shiny", Client, "r:shiny"),
    known("Pygame", Client, "py:pygame"),
    known("Unity", Client, "").signs(&["using UnityEngine;"]),
    known("WPF", Client, "net:usewpf").signs(&["using System.Windows.Controls;"]),
    known("Windows Forms", Client, "net:usewindowsforms").signs(&["using System.Windows.Forms;"]),
    known("Spring Boot", Server, "java:spring-boot* java:org.springframework.boot").imports("org.springframework.boot"),
    known("Spring MVC", Server, "java:spring-webmvc"),
    known("Servlets", Server, "").imports("javax.servlet.annotation jakarta.servlet.annotation javax.servlet.http.HttpServlet jakarta.servlet.http.HttpServlet"),
    known("Express", Server, "npm:express"),
    known("Koa", Server, "npm:koa"),
    known("Fastify", Server, "npm:fastify"),
    known("Hono", Server, "npm:hono"),
    known("NestJS", Server, "npm:@nestjs/core").imports("@nestjs/common"),
    known("Flask", Server, "py:flask"),
    known("FastAPI", Server, "py:fastapi"),
    known("Django", Server, "py:django"),
    known("Django REST framework", Server, "py:djangorestframework").imports("rest_framework"),
    known("ASP.NET Core", Server, "net:microsoft.net.sdk.web").signs(&["using Microsoft.AspNetCore"]),
    known("Gin", Server, "go:github.com/gin-gonic/gin"),
    known("Laravel", Server, "php:laravel/framework"),
    known("PHP", Server, "").signs(&["*.php"]),
    known("Axum", Server, "rust:axum"),
    known("Actix Web", Server, "rust:actix-web"),
    known("MySQL", Database, "npm:mysql npm:mysql2 java:mysql-connector* py:pymysql py:mysqlclient py:mysql-connector* go:gorm.io/driver/mysql go:github.com/go-sql-driver/mysql net:mysql.data net:pomelo.* r:rmysql").imports("mysql.connector MySQLdb mysql.h").signs(&["jdbc:mysql:", "mysqli_connect(", "new mysqli(", "mysql:host=", "backends.mysql", "provider = \"mysql\""]),
    known("PostgreSQL", Database, "npm:pg npm:postgres java:postgresql py:psycopg* py:asyncpg go:gorm.io/driver/postgres go:github.com/lib/pq net:npgsql* r:rpostgres*").signs(&["jdbc:postgresql:", "backends.postgresql", "provider = \"postgresql\""]),
    known("SQLite", Database, "npm:sqlite3 npm:better-sqlite3 java:sqlite-jdbc dart:sqflite go:gorm.io/driver/sqlite net:microsoft.entityframeworkcore.sqlite rust:rusqlite r:rsqlite").imports("sqlite3 sqlite3.h android.database.sqlite").signs(&["jdbc:sqlite:", "sqlite:///", "backends.sqlite3", "provider = \"sqlite\""]),
    known("SQL Server", Database, "npm:mssql java:mssql-jdbc py:pymssql net:microsoft.entityframeworkcore.sqlserver net:*sqlclient").signs(&["jdbc:sqlserver:"]),
    known("Oracle", Database, "npm:oracledb java:ojdbc* py:cx_oracle py:cx-oracle py:oracledb net:oracle.*").signs(&["jdbc:oracle:", "using Oracle."]),
    known("H2", Database, "java:h2"),
    known("MongoDB", Database, "npm:mongodb npm:mongoose java:spring-boot-starter-data-mongodb py:pymongo net:mongodb.driver"),
    known("Redis", Database, "npm:redis npm:ioredis java:spring-boot-starter-data-redis java:jedis py:redis net:stackexchange.redis go:github.com/redis/* go:github.com/go-redis/*").imports("org.springframework.data.redis"),
    known("Elasticsearch", Database, "java:spring-boot-starter-data-elasticsearch py:elasticsearch"),
    known("Supabase", Database, "npm:@supabase/supabase-js py:supabase dart:supabase_flutter"),
    known("Firebase", Database, "npm:firebase npm:firebase-admin java:firebase-* dart:firebase_core").signs(&["import Firebase", "package:cloud_firestore/"]),
    known("Core Data", Database, "").signs(&["import CoreData"]),
    known("MyBatis", DataAccess, "java:mybatis java:mybatis-spring*").imports("org.apache.ibatis"),
    known("MyBatis-Plus", DataAccess, "java:mybatis-plus*").imports("com.baomidou.mybatisplus"),
    known("JPA", DataAccess, "java:spring-boot-starter-data-jpa java:hibernate-core").imports("javax.persistence jakarta.persistence"),
    known("JDBC", DataAccess, "").imports("java.sql.PreparedStatement java.sql.DriverManager org.springframework.jdbc"),
    known("Flyway", DataAccess, "java:flyway-core"),
    known("Room", DataAccess, "java:room-runtime").signs(&["import androidx.room."]),
    known("Prisma", DataAccess, "npm:@prisma/client npm:prisma"),
    known("Mongoose", DataAccess, "npm:mongoose"),
    known("Sequelize", DataAccess, "npm:sequelize"),
    known("TypeORM", DataAccess, "npm:typeorm"),
    known("Knex", DataAccess, "npm:knex"),
    known("SQLAlchemy", DataAccess, "py:sqlalchemy py:flask-sqlalchemy py:flask_sqlalchemy"),
    known("SQLModel", DataAccess, "py:sqlmodel"),
    known("Entity Framework", DataAccess, "net:microsoft.entityframeworkcore net:entityframework").signs(&["using Microsoft.EntityFrameworkCore;"]),
    known("DBI", DataAccess, "r:dbi"),
    known("Dapper", DataAccess, "net:dapper").signs(&["using Dapper;"]),
    known("SqlSugar", DataAccess, "net:sqlsugar*"),
    known("GORM", DataAccess, "go:gorm.io/gorm go:github.com/jinzhu/gorm"),
    known("JWT", Security, "npm:jsonwebtoken npm:jose java:jjwt* java:java-jwt py:pyjwt py:python-jose py:flask-jwt-extended py:djangorestframework-simplejwt net:*jwtbearer go:github.com/golang-jwt/* php:firebase/php-jwt").imports("io.jsonwebtoken com.auth0.jwt jwt jose rest_framework_simplejwt").signs(&["using System.IdentityModel.Tokens.Jwt;", "use Firebase\\JWT"]),
    known("Spring Security", Security, "java:spring-boot-starter-security").imports("org.springframework.security.config"),
    known("Shiro", Security, "java:shiro-*").imports("org.apache.shiro"),
    known("Sa-Token", Security, "java:sa-token-*").imports("cn.dev33.satoken"),
    known("Passport", Security, "npm:passport"),
    known("NextAuth", Security, "npm:next-auth"),
    known("express-session", Security, "npm:express-session"),
    known("Flask-Login", Security, "py:flask-login"),
    known("bcrypt", Security, "npm:bcrypt npm:bcryptjs py:bcrypt java:jbcrypt net:bcrypt.net*").imports("org.springframework.security.crypto.bcrypt golang.org/x/crypto/bcrypt"),
    known("PyTorch", Computing, "py:torch"),
    known("TensorFlow", Computing, "py:tensorflow py:keras"),
    known("scikit-learn", Computing, "py:scikit-learn").imports("sklearn"),
    known("Transformers", Computing, "py:transformers"),
    known("NumPy", Computing, "py:numpy"),
    known("SciPy", Computing, "py:scipy"),
    known("pandas", Computing, "py:pandas"),
    known("Matplotlib", Computing, "py:matplotlib"),
    known("OpenCV", Computing, "py:opencv-python*").imports("cv2 opencv2"),
    known("librosa", Computing, "py:librosa"),
    known("tidyverse", Computing, "r:tidyverse r:dplyr r:tidyr r:purrr r:readr"),
    known("ggplot2", Computing, "r:ggplot2"),
    known("data.table", Computing, "r:data.table"),
    known("Rcpp", Computing, "r:rcpp"),
    known("lme4", Computing, "r:lme4"),
    known("caret", Computing, "r:caret"),
    known("tidymodels", Computing, "r:tidymodels"),
    known("glmnet", Computing, "r:glmnet"),
    known("randomForest", Computing, "r:randomforest"),
    known("survival", Computing, "r:survival"),
    known("mgcv", Computing, "r:mgcv"),
    known("XGBoost", Computing, "r:xgboost py:xgboost"),
    known("Stan", Computing, "r:rstan r:brms r:cmdstanr"),
    known("Plotly", Computing, "r:plotly py:plotly"),
    known("OpenAI API", Service, "npm:openai py:openai"),
    known("Anthropic API", Service, "npm:@anthropic-ai/sdk py:anthropic"),
    known("Gemini API", Service, "npm:@google/generative-ai npm:@google/genai py:google-generativeai py:google-genai").imports("google.generativeai google.genai"),
    known("Stripe", Service, "npm:stripe py:stripe"),
    known("Alipay", Service, "java:alipay-sdk*").imports("com.alipay"),
    known("Aliyun OSS", Service, "java:aliyun-sdk-oss npm:ali-oss").imports("com.aliyun.oss"),
    known("RabbitMQ", Service, "java:spring-boot-starter-amqp npm:amqplib py:pika").imports("org.springframework.amqp"),
    known("Kafka", Service, "java:spring-kafka").imports("org.springframework.kafka"),
    known("axios", Library, "npm:axios"),
    known("jQuery", Library, "npm:jquery"),
    known("Bootstrap", Library, "npm:bootstrap"),
    known("Tailwind CSS", Library, "npm:tailwindcss"),
    known("Element", Library, "npm:element-plus npm:element-ui"),
    known("Ant Design", Library, "npm:antd npm:ant-design-vue"),
    known("Material UI", Library, "npm:@mui/material"),
    known("Vant", Library, "npm:vant"),
    known("Layui", Library, "npm:layui"),
    known("ECharts", Library, "npm:echarts"),
    known("Chart.js", Library, "npm:chart.js"),
    known("D3", Library, "npm:d3"),
    known("Three.js", Library, "npm:three"),
    known("Pinia", Library, "npm:pinia"),
    known("Vuex", Library, "npm:vuex"),
    known("Redux", Library, "npm:redux npm:@reduxjs/toolkit"),
    known("Zustand", Library, "npm:zustand"),
    known("TanStack Query", Library, "npm:@tanstack/react-query"),
    known("Vue Router", Library, "npm:vue-router"),
    known("React Router", Library, "npm:react-router-dom npm:react-router"),
    known("Socket.IO", Library, "npm:socket.io npm:socket.io-client py:flask-socketio"),
    known("WebSocket", Library, "java:spring-boot-starter-websocket npm:ws").imports("javax.websocket jakarta.websocket"),
    known("Retrofit", Library, "java:retrofit").signs(&["import retrofit2."]),
    known("Alamofire", Library, "").signs(&["import Alamofire"]),
    known("Provider", Library, "dart:provider"),
    known("Celery", Library, "py:celery"),
    known("OpenGL", Library, "").imports("GL GLFW OpenGL glad"),
    known("JUnit", Testing, "java:junit java:junit-jupiter*").imports("org.junit"),
    known("pytest", Testing, "py:pytest"),
    known("Jest", Testing, "npm:jest"),
    known("Vitest", Testing, "npm:vitest"),
    known("Playwright", Testing, "npm:@playwright/test py:playwright"),
    known("Cypress", Testing, "npm:cypress"),
    known("testthat", Testing, "r:testthat"),
    known("GoogleTest", Testing, "").imports("gtest"),
    known("xUnit", Testing, "net:xunit"),
    known("Vite", Building, "npm:vite"),
    known("webpack", Building, "npm:webpack"),
    known("TypeScript", Building, "npm:typescript"),
];
