//! Data analysis, statistics and machine learning.

use super::{Idea, idea};
use crate::TopicKind::*;

pub const IDEAS: &[Idea] = &[
    idea(
        "splitting",
        Result,
        1.4,
        "",
        "train test split|random split|kfold|stratified kfold|cross val score|\
         create data partition|initial split|cvpartition",
    ),
    idea(
        "cleaning",
        Data,
        0.6,
        "clean data|preprocess data|preprocess text|preprocessing|remove outlier*|数据清洗|\
         预处理",
        "fillna|dropna|drop na|na omit|simple imputer|drop duplicates|complete cases",
    )
    .needing("na|null|drop*|fill*|replace|filter|strip|sub"),
    idea(
        "merging",
        Data,
        0.6,
        "",
        "pd merge|left join+mutate|inner join+mutate|left join+group by|pivot longer|pivot table",
    ),
    idea(
        "features",
        Design,
        1.1,
        "extract features|feature engineering|build features|特征提取|特征工程",
        "get dummies|one hot encoder|tfidf vectorizer|count vectorizer|select kbest|word2vec|\
         jieba cut|jieba lcut",
    ),
    idea("reducing", Design, 1.0, "降维|主成分", "pca|prcomp|tsne"),
    idea(
        "imbalance",
        Design,
        1.15,
        "",
        "smote|class weight+fit|weighted random sampler|random over sampler",
    ),
    idea(
        "augmenting",
        Design,
        1.0,
        "augment*|数据增强",
        "random horizontal flip|random crop|random resized crop|image data generator|\
         color jitter",
    )
    .needing("flip*|rotat*|crop*|transform*|noise"),
    idea(
        "network",
        Design,
        0.95,
        "build model|create model|网络结构",
        "nn conv2d|nn lstm|nn gru|nn linear|layers dense|conv2d+dense|model add+dense",
    )
    .needing("layer*|dense|conv*|linear"),
    idea(
        "pretrained",
        Design,
        0.95,
        "fine tune|finetune|微调",
        "from pretrained|pretrained true|weights imagenet|lora config",
    ),
    idea(
        "training",
        Result,
        1.15,
        "",
        "optim adam*|optim sgd|optimizer step|model fit+epochs|learning rate+solver",
    ),
    idea(
        "tuning",
        Result,
        1.2,
        "grid search|调参",
        "grid search cv|randomized search cv|optuna|best val+for|tune grid",
    ),
    idea("loss", Algorithm, 1.15, "loss|softmax|cross entropy|损失函数", "")
        .needing("log|exp|softmax|sum|mean"),
    idea("gradient", Algorithm, 1.4, "backward|backprop*|gradient|反向传播|梯度", "")
        .needing("dx|dw|dout|grad*|delta"),
    idea("attention", Algorithm, 1.3, "attention|注意力", "softmax+query+key+value|masked fill"),
    idea(
        "generating",
        Algorithm,
        1.2,
        "diffusion|beam search|discriminator|reparameteriz*|生成对抗",
        "",
    ),
    idea(
        "neighbours",
        Algorithm,
        1.15,
        "knn|nearest neighbor*|nearest neighbour*|近邻",
        "kneighbors classifier",
    ),
    idea(
        "classifier",
        Design,
        1.4,
        "decision tree|naive bayes|information gain|perceptron|决策树|贝叶斯",
        "random forest*|xgbclassifier|xgbregressor|lgbm*|svc+fit|decision tree classifier|\
         multinomial nb|logistic regression|gradient boosting*",
    ),
    idea(
        "clustering",
        Algorithm,
        1.15,
        "kmeans|k means|聚类",
        "kmeans|dbscan|hclust|agglomerative clustering",
    ),
    idea(
        "measuring",
        Result,
        0.85,
        "accuracy|准确率",
        "confusion matrix|f1 score|roc auc score|classification report|mean squared error|\
         r2 score",
    ),
    idea("regression", Result, 1.2, "", "lm|glm|ols|linear regression|fitlm|polyfit"),
    idea("mixed-model", Result, 1.25, "", "lmer|glmer|mixedlm|brm"),
    idea("forecast", Result, 1.2, "forecast*|时间序列", "arima|sarimax|prophet")
        .needing("fit|train*|predict*|lag*"),
    idea(
        "hypothesis",
        Result,
        1.15,
        "假设检验",
        "t test|ttest*|chisq test|chi2 contingency|anova|aov|wilcox test|mannwhitneyu|\
         linear hypothesis|cor test",
    ),
    idea(
        "simulating",
        Algorithm,
        1.2,
        "monte carlo|bootstrap ci|resampl*|random walk*|simulate*|蒙特卡",
        "replicate+sample|sample+replace true+quantile",
    )
    .needing("replicate|quantile|trials|nsim*|runs+rand*|iterations+rand*|mean+rand*|mean+sample"),
    idea("timing", Result, 1.1, "benchmark*", "microbenchmark|timeit|system time+user"),
    idea(
        "reinforcement",
        Algorithm,
        1.3,
        "q learning|qlearning*|value iteration|policy iteration|dqn|强化学习",
        "reward+discount|reward+gamma",
    ),
    idea("scaling", Data, 0.95, "", "standard scaler|min max scaler|robust scaler"),
];
