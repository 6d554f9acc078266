# Writes r_values.json: a small data set, and what R makes of it. Run from this folder: Rscript r_values.R
suppressMessages({library(car); library(sandwich); library(lmtest); library(nortest)})
set.seed(7)
n <- 60
d <- data.frame(x = round(rnorm(n, 1), 3), z = round(rnorm(n), 3), u = round(rlnorm(n) + 0.1, 3),
                g = sample(c("a", "b", "c"), n, TRUE), h = sample(c("p", "q"), n, TRUE),
                firm = sample(12, n, TRUE), w = round(runif(n, 0.3, 3), 2))
d$y <- round(1 + 0.8 * d$x + 0.6 * d$z * (d$h == "q") + (d$g == "b") + rt(n, 5) * (0.5 + 0.3 * abs(d$x)), 3)
d$y[c(5, 31)] <- NA
each <- function(items, f) sapply(items, f, simplify = FALSE)
pair <- function(test) unname(c(test$statistic, test$p.value))

coding <- each(c(
  "y ~ g:h", "y ~ 0 + g:h", "y ~ 0 + x + g + h", "y ~ x:g", "y ~ g + g:x", "y ~ g * h * x", "y ~ 0 + x:g + h",
  "y ~ x + g:h + x:h", "y ~ poly(x, 3) * h", "y ~ poly(x, 2, raw = TRUE) + scale(u)", "y ~ x * I(z > 0)",
  "y ~ x + I(2 * x) + z", "log(u) ~ (x + z + h)^2"), function(f) as.list(coef(lm(as.formula(f), d))))

full <- lm(y ~ x * g + z * h, d)
weighted <- update(full, weights = w)
sandwiches <- function(m) list(
  classical = vcov(m), HC0 = vcovHC(m, "HC0"), HC1 = vcovHC(m, "HC1"), HC2 = vcovHC(m, "HC2"), HC3 = vcovHC(m, "HC3"),
  cluster = vcovCL(m, cluster = d$firm[!is.na(d$y)], type = "HC1"),
  newey_west = NeweyWest(m, lag = 3, prewhite = FALSE, adjust = TRUE))
inference <- function(m) lapply(sandwiches(m), function(v) list(
  std_errors = unname(sqrt(diag(v))), anova = head(suppressMessages(Anova(m, vcov. = v))$F, -1),
  hypothesis = linearHypothesis(m, c("x = 2*z", "gb + gc = 1"), vcov. = v)$F[2],
  nested = waldtest(update(m, . ~ x + z), m, vcov = v)$F[2]))
type_two <- each(c("y ~ 0 + g + x", "y ~ x + z + I(x + z) + u", "y ~ g * x + I(g == 'b')"), function(f) {
  table <- head(suppressMessages(Anova(lm(as.formula(f), d))), -1)
  list(df = table$Df, statistic = table$`F value`)
})

e <- resid(full)
tests <- list(
  breusch_pagan = with(ncvTest(full), c(ChiSquare, p)), koenker = pair(bptest(full)),
  shapiro_wilk = pair(shapiro.test(e)), kolmogorov_smirnov = pair(lillie.test(e)), cramer_von_mises = pair(cvm.test(e)),
  anderson_darling = pair(ad.test(e)), breusch_godfrey = pair(bgtest(full)), reset = pair(resettest(full)),
  outlier = with(outlierTest(full), unname(c(abs(rstudent), bonf.p))))
shapes <- each(c("x", "z", "u", "w"), function(column) lapply(c(3, 4, 5, 6, 9, 11, 12, 25, 60), function(size) {
  v <- head(d[[column]], size)
  c(list(n = size, shapiro_wilk = pair(shapiro.test(v))), if (size > 7) suppressWarnings(list(
    kolmogorov_smirnov = pair(lillie.test(v)), cramer_von_mises = pair(cvm.test(v)), anderson_darling = pair(ad.test(v)))))
}))

complete <- na.omit(d)
stepwise <- function(f) {
  scope <- as.formula(f)
  start <- function(direction) if (direction == "backward") scope else y ~ 1
  unlist(lapply(c("forward", "backward", "both"), function(direction) {
    found <- lapply(c(2, log(nrow(complete))), function(k) {
      m <- step(do.call(lm, list(start(direction), quote(complete), weights = quote(w))),
                list(lower = ~1, upper = scope), direction = direction, k = k, trace = 0)
      list(terms = I(labels(terms(m))), aic = AIC(m))
    })
    setNames(found, paste0(direction, c("_aic", "_bic")))
  }), recursive = FALSE)
}

curved <- lm(y ~ poly(x, 2) + scale(u) + g, d, weights = w)
new <- data.frame(x = 2.5, u = 1, g = "c")
jsonlite::write_json(list(
  data = as.list(d), coding = coding, inference = list(plain = inference(full), weighted = inference(weighted)),
  type_two = type_two, tests = tests, weighted_breusch_pagan = ncvTest(weighted)$ChiSquare, shapes = shapes,
  selection = each(c("y ~ x * g + z * h + u", "y ~ (x + z + u + h)^2"), stepwise),
  prediction = c(predict(curved, new, interval = "confidence"), predict(curved, new, interval = "prediction", weights = 2)[2:3]),
  generalized_vif = unname(vif(curved)[, 3]^2), criteria = c(logLik(curved), AIC(curved), BIC(curved))
), "r_values.json", auto_unbox = TRUE, digits = I(13), na = "null")
