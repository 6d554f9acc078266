# Writes glm_values.json: R's values for logit, probit and Poisson models. Run it from this folder.
suppressMessages({library(sandwich); library(car); library(marginaleffects); library(AER); library(jsonlite)})
set.seed(7)
n <- 150
d <- data.frame(x = round(rnorm(n), 3), u = round(rlnorm(n), 3), d = rbinom(n, 1, 0.4), g = sample(letters[1:3], n, TRUE),
                w = sample(1:4, n, TRUE), firm = sample(15, n, TRUE))
eta <- with(d, 0.8 * x - 0.4 * log(u) + 0.5 * d + 0.6 * x * (g == "b") - 0.2)
d$yes <- rbinom(n, 1, plogis(eta))
d$count <- rnbinom(n, 3, mu = exp(eta / 2 + 1))

values <- function(family, weighted) {
  d$y <- if (family == "poisson") d$count else d$yes
  d$prior <- if (weighted) d$w else rep(1, n)
  link <- if (family == "poisson") poisson() else binomial(family)
  fit <- function(formula, ...) glm(formula, link, d, weights = prior, control = list(epsilon = 1e-15, maxit = 200), ...)
  formula <- y ~ x * g + log(u) + d
  # Further passes from the solution, so that the information is taken there.
  m <- fit(formula)
  for (pass in 1:8) m <- fit(formula, start = coef(m))
  covariances <- list(classical = vcov(m), HC0 = vcovHC(m, "HC0"), HC1 = vcovHC(m, "HC1"), HC2 = vcovHC(m, "HC2"),
                      HC3 = vcovHC(m, "HC3"), cluster = vcovCL(m, d$firm, type = "HC1"),
                      newey_west = NeweyWest(m, 3, prewhite = FALSE, adjust = TRUE))
  effects <- avg_slopes(m, newdata = d, wts = "prior", variables = c("x", "g", "u", "d"), numderiv = "richardson")
  quasi <- if (family == "poisson") sum(residuals(m, "pearson")^2) / df.residual(m) else 1
  new <- predict(m, data.frame(x = 1, g = "b", u = 2, d = 0), se.fit = TRUE)
  list(estimates = unname(coef(m)), p_values = unname(coef(summary(m))[, 4]),
       std_errors = lapply(covariances, function(v) unname(sqrt(diag(v)))),
       anova = Anova(m, test.statistic = "Wald")$Chisq,
       hypothesis = unlist(linearHypothesis(m, c("x = d", "gb + gc = 1"), vcov. = covariances$HC1)[2, 3:4], use.names = FALSE),
       nested = linearHypothesis(m, c("gb", "gc", "x:gb", "x:gc", "log(u)"), vcov. = covariances$HC1)$Chisq[2],
       criteria = c(logLik(m), AIC(m), BIC(m)), pseudo_r_squared = 1 - c(logLik(m) / logLik(fit(y ~ 1))),
       effects = setNames(Map(c, effects$estimate, effects$std.error),
                          ifelse(effects$term == "g", sprintf("g[%s]", substr(effects$contrast, 1, 1)), effects$term)),
       prediction = unname(link$linkinv(new$fit + qnorm(c(0.5, 0.025, 0.975)) * new$se.fit)),
       cooks_distance = max(cooks.distance(m, dispersion = quasi)), leverage = max(hatvalues(m)),
       dispersion = if (family == "poisson" && !weighted) unname(unlist(dispersiontest(m)[c("statistic", "p.value", "estimate")])))
}

families <- sapply(c("logit", "probit", "poisson"), function(family)
  list(plain = values(family, FALSE), weighted = values(family, TRUE)), simplify = FALSE)
write_json(c(list(data = as.list(d)), families), "glm_values.json", digits = I(13), auto_unbox = TRUE, null = "null")
