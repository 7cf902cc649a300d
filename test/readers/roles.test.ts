import { describe, expect, it } from "vitest";
import { InputError } from "../../src/core/report/outcome";
import { csv, evaluate } from "../support/evaluate";
import { times } from "../support/random";
import { simulate } from "../support/simulated-table";

const SEEDS = [1, 2, 3];
const features = (count, kind) => times(count, (at) => `f${at}:${kind}`).join();
const pairsOf = ({ models }) => models.map(({ actual, name }) => `${actual} ~ ${name}`).sort();
const reportOn = (header, options) => evaluate(simulate(header).text, options);

const LAYOUTS = {
  "library conventions": [
    ":id,y_test:y,y_pred:good",
    ".pred:fair,.pred_lower:low,.pred_upper:high,mpg:y,wt,hp",
    "row_ids:id,truth:y,response:fair,se:sd",
    "dist:y,speed,.fitted:fair,.se.fit:sd,.resid:error,.hat",
    "bmi,children:count,charges:y,Label:good",
    "ds:text,trend:related,yhat:good,yhat_lower:low,yhat_upper:high,y:y",
    "ds:text,y:y,AutoARIMA:good,SeasonalNaive:fair,HistoricAverage:bad",
    "item:text,target:y,mean:good,0.1:low,0.5:mid,0.9:high",
    "ID:count,TIME,DV:y,PRED:fair,IPRED:good,CWRES",
    "Date:text,Open:related,High:high,Low:low,Close:y,Volume,Predictions:good",
  ],
  "fused, plural and foreign role words": [
    "ytrue:y,ypred:bad",
    "preds:bad,actuals:y",
    "obsflow:y,simflow:bad,rain",
    "y:y,ŷ:good",
    "Valeurs réelles:y,Valeurs prédites:good,Écart:error",
    "Tatsächlicher Wert:y,Vorhergesagter Wert:fair",
    "Фактические значения:y,Предсказанные значения:fair,Разница:error",
    "真实负荷:y,LSTM预测:good,随机森林:fair",
    "vazao_t:related,vazao_prev:good,vazao_real:y",
    "발전량:y,예측발전량:good,기온",
  ],
  "bad and unnamed models": [
    "actual:y,pred_lr:good,pred_rf:bad,pred_svr:wild",
    "y:y,ARIMA:good,VAR:good,LSTM:wild",
    "actual:y,A:good,B:bad,C:fair",
    "actual:y,predicted:good,naive:fair,seasonal_naive:bad",
    "id:id,target:y,fold_0:good,fold_1:good",
    "measured:y,ridge:bad,response_surface:bad",
    "area,target:y,rf:fair,spatial_kriging:bad,logistic:bad",
    "actual:y,lasso:fair,median:bad",
    "actual:y,lasso:fair,mean_benchmark:bad,median_benchmark:bad",
    "store_id:count,visits:y,Historical Mean Baseline:fair,Ridge:good",
  ],
  "baselines made from the past, and lags": [
    "actual:y,ets:good,naive_last_month:fair,lasso_lags:good",
    "actual:y,pred_gbm:good,pred_rolling_mean:fair",
    "actual:y,Yesterday:fair,Same day last week:fair,Prophet:good",
    "actual:y,last_year:related,predicted:good",
    "y:y,lag_1:related,prev_load:related,xgb:good",
    "flow_prev:related,flow_obs:y,flow_sim:good",
  ],
  "features beside predictions": [
    "price:y,list_price:related,sqft,predicted_price:fair",
    "tree_cover:alike,elevation,height:y,predicted:good",
    "assessed:related,rooms:count,area,target:y,rf:good,xgb:good",
    "population:y2,population_estimate:related2,income:y,prediction:fair",
    "population:y2,population_estimate:related2,actual:y,xgb:bad",
    "x,y,zinc:y,var1.pred:good,var1.var:sd",
  ],
  "several targets": [
    "Heating:y,Cooling:y2,Heating_pred:good,Cooling_pred:bad2,area",
    "N_obs:y,N_rf:good,N_pls:fair,P_obs:y2,P_rf:good2,P_pls:fair2",
    "price:y,pred_price:good,pred_volume:good2",
    "actual:y,forecast:good,variance_to_plan:y2,variance_to_forecast:related2",
    "mass:y,mass_est:good,length:y2,length_est:good2",
    "true_mean:y,pred_mean:good,true_variance:y2,pred_var:good2",
  ],
  "long tables, and their look-alikes": [
    "model:@Ridge/Lasso,y_true:y,y_pred:good",
    "variant:@small/large,obs:y,pred:good",
    "Model:=Model S/Model 3/Model X,mileage,price:y,predicted:good",
    "cover:=Forest/Cropland,observed:y,predicted:good",
  ],
  "columns about a prediction": [
    "Actual:y,Predicted:good,Actual - Predicted:error,abs_error:abs",
    "y:y,pred_mean:good,pred_std:sd,pred_q05:low,pred_q50:mid,pred_q95:high",
    "y:y,pred_10:low,pred_50:good,pred_90:high",
    "actual_price:y,predicted_price:good,pred_low:low,pred_high:high",
    "actual:y,rf:good,naive:fair,error:error,naive_error:error",
    "actual:y,gbm:good,interval_half_width:alike",
    "actual:y,ARIMA:good,B:low,C:high",
    "stock,age:count,actual:y,p5:low,p50:good,p95:high",
    "rooms:count,area,truth:y,mean:fair,q025:low,q975:high",
    "actual:y,xgb:good,lower:low,median:mid,upper:high",
    "visits:y,bookings:related,rooms:count,area,prediction:good,residual:error",
    "actual:y,pred_value:good,pred_time",
    "y_true:y,y_pred:good,y_true_log:log,y_pred_log:logged",
  ],
  "targets that sound like something else": [
    "YEAR:year,timbre,predicted:dated",
    "max_temp:y,prediction:good",
    "area,mean_bp:y,pred_a:good,pred_b:fair",
    "budget:y,predicted_budget:good",
    "budget:related,sales:y,forecast:good",
  ],
};

describe.each(Object.entries(LAYOUTS))("%s", (_, headers) => {
  it.each(headers)("%s", async (header) => {
    for (const seed of SEEDS) {
      const { text, pairs } = simulate(header, { seed });
      expect(pairsOf(await evaluate(text))).toEqual(pairs.sort());
    }
  });
});

it("keeps an unnamed model that is always above another", async () => {
  const { text } = simulate("actual:y,A:good,B:high");
  expect(pairsOf(await evaluate(text))).toEqual(["actual ~ A", "actual ~ B"]);
});

it("keeps a poor baseline among features when the table gives its error", async () => {
  const actual = times(30, (row) => 20 + ((7 * row) % 11));
  const text = csv({
    area: times(30, (row) => 900 + ((13 * row) % 17)),
    actual,
    predicted: actual.map((value, row) => value + Math.sin(row)),
    flat_rate_baseline: times(30, (row) => 40 + (row % 2)),
    baseline_error: actual.map((value, row) => 40 + (row % 2) - value),
  });
  expect(pairsOf(await evaluate(text))).toEqual(["actual ~ flat_rate_baseline", "actual ~ predicted"]);
});

it.each([1, 100])("keeps an unnamed model whose error is given as a share of %d", async (whole) => {
  const actual = times(30, (row) => 20 + ((7 * row) % 11));
  const cautious = times(30, (row) => 3 + row);
  const text = csv({
    area: times(30, (row) => 900 + ((13 * row) % 17)),
    actual,
    predicted: actual.map((value, row) => value + Math.sin(row)),
    cautious,
    cautious_error: actual.map((value, row) => whole * (cautious[row] / value - 1)),
  });
  expect(pairsOf(await evaluate(text))).toEqual(["actual ~ cautious", "actual ~ predicted"]);
});

it("keeps two targets that are zero together", async () => {
  const orders = times(40, (row) => (row % 4 === 0 ? 1 + (row % 3) : 0));
  const text = csv({
    actual_orders: orders,
    predicted_orders: orders.map((count, row) => 0.6 * count + row / 100),
    actual_spend: orders.map((count, row) => count && 100 * count + row),
    predicted_spend: orders.map((count, row) => 70 * count + row),
  });
  expect((await evaluate(text)).models).toHaveLength(2);
});

it("reads q025 as the 2.5th percentile", async () => {
  const [{ intervals }] = (await reportOn("actual:y,predicted:good,q025:low,q975:high")).models;
  expect(intervals).toMatchObject([{ lower: "q025", upper: "q975", level: 0.95 }]);
});

describe("table sizes", () => {
  it.each([
    ["3 rows", "actual:y,predicted:good", 3],
    ["6 rows", "name:text,price:y,area,prediction:good", 6],
    ["500 features", `${features(500, "feature")},price:y,prediction:good`, 80],
    ["2 targets among 100 features", `${features(100, "alike")},heat:y,cold:y2,heat_pred:good,cold_pred:good2`, 80],
    ["bounds in 6 rows", "actual:y,pred:good,pred_min:low,pred_95:high", 6],
  ])("%s", async (_, header, rows) => {
    const { text, pairs } = simulate(header, { rows });
    expect(pairsOf(await evaluate(text))).toEqual(pairs.sort());
  });
});

describe("splits", () => {
  it.each([
    ["Set:=Training set/Test set", "test"],
    ["Dataset:=Calibration/Validation", "validation"],
    ["subset:=Calibration/Prediction", "test"],
    ["is_train:=True/False", "test"],
    ["period:=train/test/future", "test"],
    ["数据集:=训练集/测试集", "test"],
    ["treatment:=control/test", undefined],
  ])("%s", async (column, headline) => {
    expect((await reportOn(`${column},actual:y,predicted:good`)).models[0].split).toBe(headline);
  });

  it.each([
    "Actual:y,Train Prediction:good<,Test Prediction:good>",
    "y_train:y<,y_train_pred:good<,y_test:y>,y_test_pred:bad>",
  ])("scores each of %s on its own rows", async (header) => {
    const { text, pairs } = simulate(header, { rows: 100 });
    const report = await evaluate(text);
    expect(pairsOf(report)).toEqual(pairs.sort());
    expect(report.models.map(({ rows }) => rows)).toEqual([70, 30]);
  });
});

describe("refusals", () => {
  it.each([
    ["Id:id,SalePrice:good", /Only .SalePrice. holds values/],
    ["ds:text,trend:related,yhat_lower:low,yhat_upper:high,weekly,yhat:good", /holds the actual values, if any/],
    ["id:id,xgb:good,lgbm:good,ensemble:good", /holds the actual values, if any/],
    ["rooms:count,area,age:alike,predicted_price:good", /holds the actual values, if any/],
    ["age:alike,bmi:related,bp:alike,target:y", /holds the predictions, if any/],
    ["discounted_price:related,actual_price:y,rating,votes", /holds the predictions, if any/],
    ["model_year:alike,weight,tree_count:alike,target:y", /not clear/],
    ["actual:empty,sales:related,predicted:good", /.actual. has no values/],
    ["level_obs:y,level_t:fair,level_lag:good", /not clear/],
    ["budget:y,forecast:good,diff:error", /not clear/],
    ["planned_hours:y,forecast_hours:good", /not clear/],
    ["a:y,b:good", /the actual values and which the predictions/],
  ])("%s", async (header, message) => {
    const error = await reportOn(header).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(message);
  });
});

describe("a team's conventions", () => {
  it("name both roles, with wildcards and in any case", async () => {
    const conventions = { actual: ["SOLD"], predicted: ["m_*"] };
    const report = await reportOn("sold:y,m_one:good,m_two:wild,area", { conventions });
    expect(pairsOf(report)).toEqual(["sold ~ m_one", "sold ~ m_two"]);
    expect(report.columns.reason.match(/by your column settings/g)).toHaveLength(2);
  });

  it("outweigh the usual role words", async () => {
    const report = await reportOn("actual:related,settled:y,predicted:good", { conventions: { actual: ["settled"] } });
    expect(pairsOf(report)).toEqual(["settled ~ predicted"]);
  });

  it("leave columns out, unless they are chosen", async () => {
    const [header, conventions] = ["actual:y,pred:good,pred_old:fair", { ignore: ["*_old"] }];
    expect(pairsOf(await reportOn(header, { conventions }))).toEqual(["actual ~ pred"]);
    expect(pairsOf(await reportOn(header, { conventions, predicted: ["pred_old"] }))).toEqual(["actual ~ pred_old"]);
  });
});

describe("the reason", () => {
  it.each([
    ["actual:y,predicted:good", {}, /^Actual: .actual., by name\. Predicted: .predicted., by name\.$/],
    ["medv:y,rm,predicted:good", {}, /.medv., as the best match for the predictions/],
    ["actual:y,rf:good,ESOL:good", {}, /by name or by likeness to the actual values/],
    ["a:y,b:good", { actual: "a" }, /.a., as chosen\. Predicted: .b., by likeness/],
  ])("%s", async (header, options, reason) => {
    expect((await reportOn(header, options)).columns.reason).toMatch(reason);
  });
});
