const ERRORS = `err errs error* erro erros erreur* errore fehler* resid* residual res diff difference* diferen* differenz* delta dev
  deviation* abweich* ae ecart* fark* selisih scarto afwijking verschil разниц* ошибк* остат* отклон* blad hata
  误差 誤差 残差 偏差 差值 오차 잔차`;
const ESTIMATES = `est estim* *estimat* calc calcd calculat* calcul* computed projected projection* imputed`;

/**
 * The words that give a column's role away. Case and accents do not matter.
 * `word` is a whole word, `stem*` begins a word, and `*stem*` stands anywhere in one.
 * Words in scripts written without spaces stand anywhere. The longest match wins.
 */
export const VOCABULARY = {
  actual: `actual actuals *actual* act true trues truth truths *truth* gt groundtruth obs obsv obsd *observed* observ* measured*
    *measured* measurement* meas real reals exp expt exptl exper experimental* realized realised recorded empirical chronological
    reel reelle reels reelles vrai vraie vraies mesure* realit* reale reali reales verdader* verdadeir* medido* medida medidas
    osservat* misurat* effettiv* vero veri ist istwert* wahr wahre wahrer wahren echt echte* tatsachlich* tatsaechlich*
    *gemessen* messwert* messung* beobacht* werkelijk* gemeten waargenomen faktisk* verklig* mitattu havaittu malt uppmatt* todellinen toteutunut
    rzeczywist* prawdziw* zmierzon* obserw* skutecn* namer* tenyleges valos gercek* gozlen* olculen aktual* sebenarnya asli
    факт фактич* реальн* истин* наблюд* измерен* справжн* πραγματικ* فعلي الفعلي* حقيقي الحقيقي* واقعی वास्तविक
    thucte 真实 真実 实况 真實 实际 實際 实测 實測 观测 觀測 真值 测量 測量 实验 実測 実際 実績 正解 観測 真値 실제 실측 관측 정답 참값 ค่าจริง`,
  likelyActual: `y ys target targets *target* tgt label labels response outcome human manual ref reference gold golden original orig
    known correct answer dv insitu gauge gauged lab experiment literature historical ziel* cible objetivo alvo цель
    目标 目標 标签 標籤 原始 目的変数 목표`,
  predicted: `pred preds prd *predict* *predic* *prediz* predit* predet* *forecast* forcast* fcst fcast fc yhat hat fitted
    ${ESTIMATES} sim sims *simulat* simul* modeled modelled
    inferred inference oof ipred ipre epred nowcast* hindcast* backcast retrieved reconstruct*
    previs* prevu* pronost* *prognos* prognoz* stimat* *vorhersag* *vorhergesag* *geschatzt* geschaetzt* schatzung* *berechnet*
    voorspel* geschat berekend* forutsagt forudsagt ennust* przewid* predyk* predik* predpov* elorejelz* becsult tahmin* ongor*
    prakiraan perkiraan ramalan peramalan прогноз* предсказ* предикт* расчет* передбач* προβλε* متوقع المتوقع* تنبؤ التنبؤ*
    पूर्वानुमान अनुमानित پیش dudoan dubao 预测 預測 预报 预估 估计 模拟 模擬 拟合 计算值 予測 予想 推定 推論 예측 추정 예상 พยากรณ์ ทำนาย`,
  /** Words for a prediction that ordinary data has too: `population_estimate`. */
  estimate: ESTIMATES,
  /** What was aimed for, which a forecast is compared with as often as what happened. */
  plan: `budget* plan planned quota goal presupuest* orcamento orcado planwert* anggaran butce бюджет* план 预算 计划 予算 計画 예산 계획`,
  likelyPredicted: `model models modelo modele modell mod fit output outputs proposed guess approx* surrogate emulat* theor*
    baseline benchmark logit logits consensus ensemble blend stack stacked stacking ours 模型 输出 モデル 모델 модель`,
  /** Actual beside a prediction, and predicted beside an actual value. Listed above too, a word leans that way. */
  eitherRole: `label output response expected expect esperado attendu erwartet*`,
  /** Enough only when the other column's name is clear. */
  faintlyActual: `close dft`,
  faintlyPredicted: `score scores result results out cv p pre`,
  method: `xgb *xgboost* xgbr lgb lgbm *lightgbm* *catboost* cb gbm gbr gbdt gbt hgb *boost* rf rfr *forest* tree trees dt cart
    extratrees bagging svr svm knn kneighbors lr ols glm glmnet gam lm mlr pls plsr gp gpr kriging krr linear logistic linreg *regress*
    ridge lasso *elasticnet* enet huber poly polynomial bayes* mlp ann nn dnn cnn rnn *lstm* gru gnn gcn tcn tft transformer
    neural* *nbeats* *nhits* *deepar* tabnet tabpfn *arima* arma ets *autoets* holt* hw ses theta *prophet* tbats *naive*
    croston* mstl ces garch persistence climatology chronos timegpt timesfm patchtst dlinear nlinear
    ml dl automl autogluon *arimax* *sarima* ar rw drift stl tide kan vit vgg resnet bert xgbm rr mars cubist bart rsm anfis elm
    dfm bvar favar vecm movingaverage 随机森林 神经网络 支持向量 决策树 回归 回帰 회귀`,
  /** Words that pad a name without saying what it is about: `Random Forest`, `predicted value`. */
  filler: `value values data valor valores valeur valeurs valore valori wert werte waarde deger* wartosc значени* nilai
    the for with from and random decision gradient support vector extra net network networks deep multi multiple simple auto
    point final best tuned default optimized kernel rbf nearest neighbors gaussian process light machine learning
    quadratic robust pooled spatial temporal`,
  mean: `mean mu avg average`,
  /** The middle of a predicted distribution: the prediction only when there is no other. */
  median: `median`,
  /** A column about another one. */
  derived: `${ERRORS} abs absolute se ape pe mae mse rmse mape smape mase wis crps pinball nll halfwidth stderr
    sq squared loss bias ratio accuracy r2
    std stdev stddev sd sem sigma var variance unc uncert* conf confidence ci pi interval* bound* lower upper lo hi lwr upr
    lb ub lcl ucl quantile* percentile* prob probs proba probabilit* rank flag outlier* anomaly zscore cooksd leverage
    round rounded clipped trend seasonal* additive multiplicative lag lags lagged prev previous rolling shift shifted
    last yesterday innov wres cwres iwres pres npde inferior* superior* unten oben 上限 下限 pastvalue`,
  error: ERRORS,
  /** Words that speak against a role, but also name models and targets. The values tell which is meant. */
  homonym: `var res ae pe se sd pi dev delta diff loss bias ratio rank seasonal* additive multiplicative year
    fold seed run rep step horizon epoch num number`,
  /** Derived words for a column's past, which features have as often as predictions do. */
  history: `lag lags lagged prev previous last yesterday rolling shift shifted trend pastvalue`,
  /** A rule for carrying the target forward, such as `Last week`. */
  pastValue: `pastvalue`,
  /** What a prediction took to make. */
  cost: `time ms sec secs seconds latency duration runtime count`,
  /** A bound when it lies on one side, and otherwise an ordinary word. */
  side: `min max low high`,
  transform: `log ln log1p logged sqrt scaled norm normalized normalised standardized standardised transformed`,
  /** Ends the name of an id, even after a role word: `model_id`. */
  identifier: `id ids idx index no`,
  /** Names a row or its circumstances, not a quantity to predict. */
  bookkeeping: `id ids idx index no unnamed row rowid rownames key nr num number sample fold folds seed run rep repeat iter
    iteration epoch step horizon date datetime timestamp ds cutoff year yr month mnth day dy hour hr week split config
    序号 编号 日期 年份`,
  feature: `x open nominal feature* feat predictor* input inputs covariate* regressors`,
  /** Ordinary words that begin like a role word. */
  plain: `observation observations observatory predicate actualiz*`,
  train: `train* tr trn insample calib* cal entrena* trein* entraine* apprentissage addestra* обуч* трен* egitim latih 训练 訓練 学習 훈련 학습`,
  validation: `val valid valid* dev eval evaluation валид* 验证 驗證 検証 검증`,
  test: `test tests testing teste testset testdata te tst holdout heldout hold held oos oot outofsample unseen external prueba* prova
    тест* uji 测试 測試 テスト 테스트`,
  date: `ds date dates datetime timestamp datum fecha tanggal tarih дата 日期 日付 날짜 일자`,
  period: `time t step timestep period year yr quarter month week day hour zeit tiempo temps время 时间 時間 年份`,
  /** A date that is not the time of the row. */
  otherDate: `cutoff origin issue issued birth born dob birthday birthdate expiry expiration maturity built`,
  /** Beside a later time, these name when a forecast was made. */
  cutoff: `cutoff cutoffs origin issue issued issuance init initial initialization initialisation vintage asof made created
    reference ref run base basetime reftime`,
  /** What is observed several times. */
  unit: `group grp cluster subject subj patient participant person individual respondent user customer client household family
    site centre center clinic hospital school classroom speaker animal cow mouse donor specimen well plot farm field station
    basin catchment device machine engine battery cell scaffold compound molecule protein trial study batch session usubjid`,
  /** An id of one of these is an ordinary feature. */
  category: `region country state province city zone area district category cat type class kind gender sex color colour brand
    segment channel status level grade size weather weekday holiday payment rate ratecode vendor education occupation marital race ethnicity
    religion language season`,
  /** What numbers the times that the same cases were predicted. */
  repeat: `repeat repeats repetition rep reps seed run iter iteration trial resample bootstrap`,
  series: `series item sku product store shop station site gauge basin sensor meter ticker symbol stock country region city
    location zone entity group subject patient unit`,
  splitColumn: `split split* set subset dataset partition stage phase usage fold`,
  modelColumn: `model models modelo modele modell method* metodo algorithm* algo estimator* learner* approach wflow workflow
    forecaster variant experiment system regressor submission architecture модель 模型 方法 モデル 모델`,
};

export type Meaning = keyof typeof VOCABULARY;

/** Split labels that would mean something else in a column's name. */
export const SPLIT_LABELS = {
  test: /^(prediction|forecast)( set)?$/i,
  validation: /^(cv|oof|oob)$/i,
  train: /^fit(ted|ting)?$/i,
};

/** Beside `train`, these show that it is no railway. */
export const UNTRAINED_LABEL =
  /^(future|live|new|later|backtest|prod(uction)?|deploy(ed|ment)|inference|predict(ed)?|scor(e|ing)|holdback)$/i;

/** Phrases that are one word to the vocabulary, applied to a name in lower case with single spaces between its words. */
export const PHRASES: [pattern: RegExp, word: string][] = [
  [/\b(as|cut) (of|off)\b/g, "$1$2"],
  [/\b(ground|in|held|hold|elastic|half) (truth|situ|sample|out|net|width)\b/g, "$1$2"],
  [/\bout of sample\b/g, "outofsample"],
  [/\bout of fold\b/g, "oof"],
  [/\breal (estate|time)\b/g, "property"],
  [/\b(thuc|du) (te|doan|bao)\b/g, "$1$2"],
  [/\b(seasonal|s) (naive)\b/g, "$2"],
  [/\b(moving|(seasonal )?window|historic(al)?|seasonal) (average|avg|mean)$/g, "movingaverage"],
  [
    /^(same \w+ |(mean|avg|average) (of )?)?(yesterday|(last|previous)( \d+)? (value|hour|day|week|month|year)s?)$/,
    "pastvalue",
  ],
  // The median of the training values is a model of its own, and no other model's middle.
  [/\b((historic(al)?|train(ing)?) )?(mean|median|average) (baseline|benchmark)$/g, "naive"],
  [/\bresponse surface\b/g, "rsm"],
  [/\b(linear trend|(seasonal )?exp(onential)? smoothing)\b/g, "holt"],
  [/\b(brain|bio|biological|epigenetic|dn ?am) age$/g, "predicted age"],
  [/\bmodel year\b/g, "year"],
  [/\bres net\b/g, "resnet"],
  [/\blog 1 p\b/g, "log1p"],
  [/\br 2\b/g, "r2"],
  [/^hat$/, "leverage"],
  [/(?<=\p{L} )x(?= \p{L})/gu, "by"],
  [/(\b(q|p|quantile|percentile) 50|(\b(q|p|quantile) |^| )0 50?)$/, " median"],
  [/(\b(q|p) (\d\d5?|\d\d? 5|[15]$(?<=q .))|(\b(q|p) |^| )0 \d+)$/, " quantile"],
];
