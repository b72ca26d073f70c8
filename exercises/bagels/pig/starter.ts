function main(): void {}

main();
