function main(): void {
}

main();
