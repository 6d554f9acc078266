# Writes r_panel.json: an unbalanced panel with staggered starts, and what R makes of it.
# Run from this folder: Rscript r_panel.R
suppressMessages({library(fixest); library(AER); library(sandwich)})
setFixest_notes(FALSE); setFixest_estimation(fixef.tol = 1e-11, fixef.iter = 1e5)
set.seed(13)
d <- expand.grid(year = 2001:2008, id = 1:24)
d <- d[runif(nrow(d)) > 0.1 | d$year %in% c(2002, 2004, 2005), ]
n <- nrow(d)
draw <- function(size = n) round(rnorm(size), 3)
d$region <- letters[(d$id - 1) %/% 3 + 1]; d$shop <- sample(9, n, TRUE); d$w <- round(runif(n, 0.3, 3), 2)
d$start <- c(2003, 2005, 2006, NA)[d$id %% 4 + 1]
d$x <- draw() + draw(24)[d$id]; d$z1 <- draw(); d$z2 <- draw(); d$z3 <- draw(); shock <- draw()
d$p <- d$z1 + 0.5 * d$z2 + 0.3 * d$x + shock; d$q <- d$z3 - 0.4 * d$z1 + draw()
d$y <- round(d$x - d$p + 0.5 * d$q + pmax(d$year - d$start + 1, 0, na.rm = TRUE) + draw(24)[d$id] + draw(8)[d$year - 2000] +
             shock + draw() * (1 + abs(d$x) / 2), 3)
each <- function(items, f) sapply(items, f, simplify = FALSE)
weighing <- function(f) list(plain = f(rep(1, n)), weighted = f(d$w))
grouped <- list(unit = ~id, region = ~region, two_way = ~id + year, crossed = ~region + shop,
                newey_west = NW(2) ~ id + year, driscoll_kraay = DK(2) ~ year)
tabled <- function(m) list(estimate = as.list(coeftable(m)[, 1]), std_error = as.list(coeftable(m)[, 2]),
                           p_value = as.list(coeftable(m)[, 4]))

# With dummies, by lm and sandwich.
dummies <- each(c("id", "id + year", "id + year + shop", "id + region^year", "id + year + region^year"), function(sets) weighing(function(w) {
  d$w <- w
  factors <- gsub("(\\w+)\\^(\\w+)|(\\w+)", "factor(interaction(\\1\\3, \\2\\3))", sets)
  m <- lm(as.formula(paste("y ~ x + p +", factors)), d, weights = w)
  errors <- each(c("classical", "HC0", "HC1", "HC2", "HC3"), function(type)
    unname(sqrt(diag(if (type == "classical") vcov(m) else vcovHC(m, type)))[2:3]))
  effects <- update(m, . ~ . - x - p)
  c(list(estimate = unname(coef(m)[2:3]), errors = errors, df = df.residual(m), aic = AIC(m),
         within = 1 - deviance(m) / deviance(effects),
         share = deviance(update(effects, x ~ .)) / deviance(lm(x ~ 1, d, weights = w))),
    summary(m)[c("r.squared", "adj.r.squared", "sigma")])
}))

absorbed <- each(c("y ~ x + p", "y ~ x + p | id", "y ~ x + p | id + year", "y ~ x + p | id + year + shop"), function(f)
  weighing(function(w) lapply(grouped, function(v) tabled(suppressWarnings(feols(as.formula(f), d, weights = w, vcov = v))))))

events <- weighing(function(w) lapply(c(list(classical = "iid", HC1 = "hetero"), grouped[c("unit", "newey_west")]), function(v) {
  m <- feols(y ~ x + sunab(start, year) | id + year, transform(d, start = replace(start, is.na(start), 9999)), weights = w, vcov = v)
  c(tabled(m), list(average = unname(aggregate(m, "att")[1, 1:2])))
}))

# By AER, whose diagnostics follow the covariance that it is given.
instruments <- each(c("y ~ x + p | x + z1 + z2", "y ~ x + p + q | x + z1 + z2 + z3"), function(f) {
  m <- ivreg(as.formula(f), data = d)
  lapply(list(classical = NULL, HC1 = function(m) vcovHC(m, "HC1")), function(v) {
    s <- summary(m, vcov. = v, diagnostics = TRUE)
    list(estimate = as.list(coef(s)[, 1]), std_error = as.list(coef(s)[, 2]), tests = as.list(s$diagnostics[, "statistic"]),
         r_squared = s$r.squared)
  })
})
within_instruments <- weighing(function(w) lapply(c(list(classical = "iid", HC1 = "hetero"), grouped), function(v) {
  fit <- function(f) suppressWarnings(feols(f, d, weights = w, vcov = v))
  f_test <- function(m, names) drop(coef(m)[names] %*% solve(vcov(m)[names, names], coef(m)[names])) / length(names)
  first <- fit(p ~ x + z1 + z2 | id); d$u <- resid(first)
  c(tabled(fit(y ~ x | id | p ~ z1 + z2)),
    list(first_stage = f_test(first, c("z1", "z2")), endogeneity = f_test(fit(y ~ x + p + u | id), "u"),
         anderson_rubin = f_test(fit(y ~ x + z1 + z2 | id), c("z1", "z2"))))
}))

# Two-step GMM, as Hayashi's textbook prints it, on rows multiplied by the root of their weight.
hansen <- weighing(function(w) lapply(list(HC1 = seq_len(n), unit = d$id), function(groups) {
  x <- cbind(1, d$x, d$p) * sqrt(w); z <- cbind(1, d$x, d$z1, d$z2) * sqrt(w); y <- d$y * sqrt(w)
  gmm <- function(s) drop(y - x %*% solve(t(x) %*% z %*% solve(s, t(z) %*% x), t(x) %*% z %*% solve(s, t(z) %*% y)))
  s <- crossprod(rowsum(z * gmm(crossprod(z)), groups)); g <- crossprod(z, gmm(s))
  drop(t(g) %*% solve(s, g))
}))

jsonlite::write_json(list(data = as.list(d), dummies = dummies, absorbed = absorbed, events = events, instruments = instruments,
                          within_instruments = within_instruments, hansen = hansen),
                     "r_panel.json", auto_unbox = TRUE, digits = I(11), na = "null")
