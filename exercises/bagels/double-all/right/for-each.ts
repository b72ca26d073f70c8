const doubleAll = (items: number[]): void => items.forEach((item, at) => { items[at] = item + item; });
