const addAnswers = (answers: string[]): number =>
  answers.filter((one) => /^\d+$/.test(one)).reduce((sum, one) => sum + Number(one), 0);
