# Writes r_diagnostics.json: the diagnostics of models with dummies, on the panel of r_panel.json.
# Run from this folder: Rscript r_diagnostics.R
suppressMessages({library(lmtest); library(car)})
d <- as.data.frame(jsonlite::fromJSON("r_panel.json")$data)
each <- function(items, f) sapply(items, f, simplify = FALSE)
statistic <- function(test) unname(test$statistic)

values <- function(sets, w) {
  d$w <- w
  effects <- gsub("(\\w+)", "factor(\\1)", sets)
  fit <- function(left, terms = "") lm(as.formula(paste(left, "~", terms, effects)), d, weights = w)
  m <- fit("y", "x + p +")
  e <- weighted.residuals(m)
  within <- sapply(c("y", "x", "p"), function(name) weighted.residuals(fit(name)))
  d$f <- fitted(m); d$lagged <- c(0, head(e, -1)) / sqrt(w); d$e <- resid(m)
  columns <- sqrt(w) * cbind(1, d$x, d$p)
  singular <- svd(scale(within[, -1], FALSE, sqrt(colSums(within[, -1]^2))))$d
  list(
    tests = list(
      breusch_pagan = anova(lm(I(e^2 / mean(e^2)) ~ d$f))$"Sum Sq"[1] / 2,
      koenker = nrow(d) * summary(lm(e^2 ~ columns))$r.squared,
      reset = anova(m, fit("y", "x + p + I(f^2) + I(f^3) +"))$F[2],
      shapiro_wilk = statistic(shapiro.test(e)),
      outlier = max(abs(rstudent(m)))),
    breusch_godfrey = nrow(d) * (1 - deviance(fit("e", "x + p + lagged +")) / deviance(m)),
    packaged = if (all(w == 1)) list(
      breusch_pagan = ncvTest(m)$ChiSquare, koenker = statistic(bptest(m, ~ x + p, data = d)),
      white = statistic(bptest(m, ~ x * p + I(x^2) + I(p^2), data = d)), reset = statistic(resettest(m)),
      breusch_godfrey = statistic(bgtest(m)), durbin_watson = statistic(dwtest(m))),
    influence = list(leverage = max(hatvalues(m)), studentized = max(abs(rstudent(m))),
                     cooks_distance = max(cooks.distance(m)), dffits = max(abs(dffits(m))),
                     dfbetas = max(abs(dfbetas(m)[, c("x", "p")]))),
    fitted = unname(fitted(m)), standardized = unname(rstandard(m)),
    added = unname(resid(lm(within[, "x"] ~ 0 + within[, "p"]))),
    without = unname(coef(m) - dfbeta(m)[which.max(cooks.distance(m)), ])[2:3],
    vif = 1 / (1 - sum(within[, 2] * within[, 3])^2 / prod(colSums(within[, -1]^2))),
    condition_index = singular[1] / singular[2],
    within_sd = unname(sqrt(colSums(within^2) / (mean(w) * (nrow(d) - 1)))),
    overall_sd = unname(sqrt(diag(cov.wt(d[c("y", "x", "p")], w, method = "ML")$cov) * nrow(d) / (nrow(d) - 1))))
}
absorbed <- each(c("id", "id + year"), function(sets) list(plain = values(sets, rep(1, nrow(d))), weighted = values(sets, d$w)))

d$count <- round(exp(d$y / 4))
counts <- glm(count ~ x + factor(id) + factor(year), quasipoisson, d, control = list(epsilon = 1e-14))
poisson <- list(leverage = max(hatvalues(counts)), cooks_distance = max(cooks.distance(counts)),
                studentized = max(abs(rstandard(counts, type = "pearson"))))

jsonlite::write_json(list(absorbed = absorbed, poisson = poisson), "r_diagnostics.json", auto_unbox = TRUE, digits = I(10),
                     null = "null")
