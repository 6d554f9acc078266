index:
  title: Relatórios por {column}
  reports: Relatórios
  count:
    one: "{column} tem um único valor. As linhas e o R² são os do modelo “{model}”."
    other: Cada um dos {count} valores de {column} é analisado separadamente. As linhas e o R² são os do modelo “{model}”.
  failed:
    one: Esta execução não conseguiu gerar o relatório de {names}.
    other: Esta execução não conseguiu gerar os relatórios de {names}.
  left_out:
    one: Uma linha não tem valor de {column} e não entra em nenhum relatório.
    other: "{count} linhas não têm valor de {column} e não entram em nenhum relatório."
  rows: Linhas
  report: Relatório
  no_report: Sem relatório
  estimates: Comparação das estimativas
  table: Estimativas por {column}
  under_std_error: Os erros-padrão estão entre parênteses.
  under_interval: "Os intervalos de confiança de {level} estão entre colchetes."
  blank: Uma célula vazia é um termo que os dados do grupo não permitem estimar.
  figure: Estimativas e intervalos por {column}
  figure_note: As linhas são intervalos de confiança de {level}, e o ponto é preenchido quando o intervalo exclui o zero. Cada painel tem sua própria escala.
  omitted:
    one: Mais um termo não é mostrado.
    other: Outros {count} termos não são mostrados.
  stopped: "Esta execução não pôde produzir nenhum relatório: {reason}"
  bug: O programa teve uma falha própria. O registro da execução tem os detalhes.
  no_rows: Sem linhas desde a execução de {date}.
  vanished:
    one: "{names} tinha um relatório e agora não tem linhas. Qualquer relatório anterior seu está desatualizado."
    other: "{names} tinham relatórios e agora não têm linhas. Seus relatórios anteriores estão desatualizados."
  pseudo: Pseudo R²
